// Usage: misbehaving-engine FAULT MARKER
// Commits FAULT at its first go and creates the folder MARKER. Started again, it plays properly.
// The fault "slow" is to play properly from the first, but to take 83 ms over each move.
// After the fault "break", it cannot start again. With "mute", it ends at every go.
// With "save" it plays properly, and after "quit" takes its time to add a line to MARKER.saved.
// With "nameless" it plays properly, but gives no name.
#include <reproc/reproc.h>

#include <array>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <thread>

#include "engine/system/file.h"
#include "protocol/cli/commands.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/os/input.h"
#include "protocol/os/stream.h"

namespace baghchal {
namespace {

constexpr std::chrono::minutes kHang{10};
constexpr std::chrono::milliseconds kSlowMove{83};
constexpr std::chrono::milliseconds kSlowSave{2200};

// The marker stays locked for as long as this process lives, so a test can tell when it has ended.
void HoldMarker(const char* marker) {
  const File lock = File::ClaimFolder(marker).value();
  create_directory(std::filesystem::path(marker) / "held");
  std::this_thread::sleep_for(kHang);
}

// This avoids Process, which would kill the child when this program ends.
void HangWithChild(const char* program, const char* marker) {
  const std::array<const char*, 4> words = {program, "hold", marker, nullptr};
  reproc_start(reproc_new(), words.data(), {});
  std::this_thread::sleep_for(kHang);
}

void SayLastWords() {
  std::string chatter;
  for (int line = 0; line < 100'000; ++line) absl::StrAppend(&chatter, "chatter ", line, "\n");
  WriteAll(StandardError(), chatter + "\x1b[31mmy last words");
}

void Commit(const std::string& fault, const char* program, const char* marker) {
  std::filesystem::create_directory(marker);
  if (fault == "crash" || fault == "break") SayLastWords();
  if (fault == "crash") __builtin_trap();
  if (fault == "break") std::_Exit(1);
  if (fault == "hang") HangWithChild(program, marker);
  if (fault == "illegal") PrintLine("bestmove a1}\"x");
  std::string rubbish(1 << 12, 'x');
  if (fault == "flood") rubbish = "info string }{ " + rubbish + "\n";
  while ((fault == "flood" || fault == "endless-line") && !OutputError()) Print(rubbish);
}

// It first writes more than a pipe holds, so the runner must go on reading.
void SaveSlowly(const std::string& marker) {
  PrintLine("info string " + std::string(200'000, '.'));
  std::this_thread::sleep_for(kSlowSave);
  std::ofstream(marker + ".saved", std::ios::app) << "saved\n";
}

void Misbehave(const std::string& fault, const char* program, const char* marker) {
  LineReader input;
  Game game;
  while (const std::optional<InputLine> line = input.Next()) {
    if (line->text == "quit") return fault == "save" ? SaveSlowly(marker) : void();
    if (line->text == "bci" && fault != "nameless") PrintLine("id name misbehaving");
    if (line->text == "bci") PrintLine("option name Seed type spin default 0 min 0 max 9\nbciok");
    if (line->text == "isready") PrintLine("readyok");
    if (line->text.starts_with("position"))
      game = ParseGame(SplitWords(TextAfterWords(line->text, 1)), {}).value();
    if (!line->text.starts_with("go")) continue;
    if (fault == "mute") return PrintToStderr("<b>not today</b>");
    if (fault == "slow" || fault == "save" || fault == "nameless") {
      if (fault == "slow") std::this_thread::sleep_for(kSlowMove);
      PrintLine("bestmove " + FormatMove(game.LegalMoves()[0]));
    } else {
      Commit(fault, program, marker);
    }
  }
}

}  // namespace
}  // namespace baghchal

int main(int argc, char** argv) {
  if (argc != 3) return baghchal::kExitWrongUsage;
  const std::string fault = argv[1];
  if (fault == "hold") {
    baghchal::HoldMarker(argv[2]);
  } else if (std::filesystem::exists(argv[2]) && fault == "break") {
    baghchal::PrintToStderr("half of me is missing");
    return 3;
  } else if (std::filesystem::exists(argv[2])) {
    return baghchal::Serve({}, {}).value();
  } else {
    baghchal::Misbehave(fault, argv[0], argv[2]);
  }
}
