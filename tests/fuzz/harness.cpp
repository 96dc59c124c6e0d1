#include "tests/fuzz/harness.h"

#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <stdexcept>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_replace.h"
#include "protocol/formats/text/words.h"
#include "tests/support/files.h"

namespace baghchal {

void Require(bool holds, const std::string& promise) {
  if (!holds) throw std::logic_error("broken: " + promise);
}

void RequirePrintable(std::string_view line) {
  const std::string text = absl::StrReplaceAll(std::string(line), {{"\t", " "}});
  const std::string shown = Printable(text, std::string::npos);
  Require(shown == text, "a line is printable: " + shown);
}

void RequireNames(const absl::Status& status, std::string_view place) {
  Require(status.ok() || std::string(status.message()).find(place) != std::string::npos,
          "a refusal names its place: " + status.ToString());
}

std::vector<InputLine> InputLinesOf(std::string_view input) {
  LineSplitter splitter;
  std::vector<InputLine> lines;
  while (!input.empty()) {
    if (std::optional<InputLine> line = splitter.Take(input)) lines.push_back(*line);
  }
  if (std::optional<InputLine> line = splitter.Finish()) lines.push_back(*line);
  return lines;
}

std::vector<std::string> OutputOf(const std::function<void()>& work) {
  static const ScratchFolder kFolder;
  const std::string path = kFolder / "output";
  std::fflush(stdout);
  {
    const int out = dup(STDOUT_FILENO);
    std::FILE* file = std::fopen(path.c_str(), "wb");
    dup2(fileno(file), STDOUT_FILENO);
    const absl::Cleanup restore = [&] {
      dup2(out, STDOUT_FILENO);
      close(out);
      std::fclose(file);
    };
    work();
  }
  std::vector<std::string> lines = LinesOf(ReadWhole(path));
  for (const std::string& line : lines) RequirePrintable(line);
  return lines;
}

Engine& HastyEngine() {
  static std::atomic<int> centuries = 0;
  static const EngineOptions kOptions = {.hash_mebibytes = 1, .seed = 1};
  static const auto kEngine = Engine::Create(kOptions, [] {
                                return Duration(std::chrono::years(100) * (centuries++ % 1000));
                              }).value();
  centuries = 0;
  Require(kEngine->Configure(kOptions).ok(), "the first options can be set again");
  kEngine->NewGame();
  return *kEngine;
}

std::uint32_t TakeNumber(std::string_view& input, int count) {
  std::uint32_t number = 0;
  for (; count > 0 && !input.empty(); --count, input.remove_prefix(1))
    number = number << 8 | static_cast<unsigned char>(input[0]);
  return number;
}

void ApplyEdits(std::string_view edits, std::string& bytes) {
  while (edits.size() >= 4) {
    char& byte = bytes[TakeNumber(edits, 3) % bytes.size()];
    byte = static_cast<char>(byte ^ TakeNumber(edits, 1));
  }
}

}  // namespace baghchal
