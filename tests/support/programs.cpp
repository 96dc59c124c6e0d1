#include "tests/support/programs.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <stdexcept>

#include "absl/cleanup/cleanup.h"
#include "absl/strings/str_join.h"
#include "protocol/formats/text/words.h"
#include "protocol/os/signals.h"
#include "tests/support/files.h"
#include "tests/support/folders.h"
#include "tests/support/system.h"

namespace baghchal {
namespace {

constexpr std::chrono::milliseconds kPatience = std::chrono::minutes(5);

std::unique_ptr<Process> Start(Lines command, const Lines& arguments) {
  IgnoreBrokenPipes();
  command.insert(command.end(), arguments.begin(), arguments.end());
  return Process::Start(command).value();
}

// The input comes through a pipe, as it does from a GUI.
ProgramResult Run(const std::string& program, const Lines& arguments, std::string_view input) {
  IgnoreBrokenPipes();
  ProcessGroup::HoldAllDescendants();
  ProcessGroup::SetStarting(true);
  const absl::Cleanup started = [] { ProcessGroup::SetStarting(false); };
  const ScratchFolder folder;
  const std::string out = folder / "out";
  const std::string err = folder / "err";
  Pipe pipe = Pipe::Open(Pipe::Direction::kToChild).value();
  std::vector<const char*> words = {program.c_str()};
  for (const std::string& argument : arguments) words.push_back(argument.c_str());
  words.push_back(nullptr);

  const std::unique_ptr<reproc_t, decltype(&reproc_destroy)> child(reproc_new(), reproc_destroy);
  {
    const Handle child_end = pipe.TakeChildEnd();
    reproc_options options{};
    options.redirect.in.handle = child_end.get();
    options.redirect.out.path = out.c_str();
    options.redirect.err.path = err.c_str();
    if (const int result = reproc_start(child.get(), words.data(), options); result < 0)
      throw std::runtime_error("cannot start " + program + ": " + reproc_strerror(result));
  }
  const std::unique_ptr<ProcessGroup> group = ProcessGroup::LedBy(reproc_pid(child.get())).value();
  while (!input.empty()) input.remove_prefix(pipe.Write(input, Patience()).value_or(input.size()));
  pipe.Close();
  const int status = reproc_wait(child.get(), kPatience.count());
  return {status, ReadWhole(out), ReadWhole(err)};
}

}  // namespace

Deadline Patience() { return In(kPatience); }

std::string ProgramPath(const std::string& name) {
  return BuildFolder() + "/" + name + (kIsWindows ? ".exe" : "");
}

std::unique_ptr<Process> StartQuietly(const Lines& command) {
  return Process::Start(command, [](Process::Stream, std::string_view) {}).value();
}

EngineDialogue::EngineDialogue(const Lines& flags)
    : process_(Start({ProgramPath("baghchal")}, flags)) {}

void EngineDialogue::Send(const std::string& text) {
  EXPECT_TRUE(process_->Write(text + "\n", Patience()).ok());
}

Lines EngineDialogue::ReadUntil(const std::string& prefix) {
  Lines lines;
  do {
    const absl::StatusOr<InputLine> line = process_->ReadLine(Patience());
    if (!line.ok())
      throw std::runtime_error("no " + prefix + " after:\n" + absl::StrJoin(lines, "\n"));
    lines.push_back(line->text);
  } while (!lines.back().starts_with(prefix));
  return lines;
}

std::string EngineDialogue::Ask(const std::string& text, const std::string& prefix) {
  Send(text);
  return ReadUntil(prefix).back();
}

Lines EngineDialogue::Finish() {
  process_->CloseInput();
  Lines lines;
  const Deadline deadline = Patience();
  for (auto line = process_->ReadLine(deadline); line.ok(); line = process_->ReadLine(deadline)) {
    lines.push_back(line->text);
  }
  EXPECT_EQ(process_->Wait(deadline), 0);
  return lines;
}

Lines Transcript(const std::string& input, const Lines& flags) {
  const ProgramResult result = RunProgram("baghchal", flags, input);
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.err, "");
  return LinesOf(result.out);
}

ProgramResult RunProgram(const std::string& name, const Lines& arguments,
                         const std::string& input) {
  return Run(ProgramPath(name), arguments, input);
}

ProgramResult RunShell(const std::string& folder, const std::string& script) {
  return Run("sh", {"-c", R"(PATH=$0:$PATH; cd "$1" || exit; )" + script, BuildFolder(), folder},
             "");
}

Lines Starting(const Lines& lines, const std::string& prefix) {
  Lines kept = lines;
  std::erase_if(kept, [&](const std::string& line) { return !line.starts_with(prefix); });
  return kept;
}

std::string Field(const std::string& line, const std::string& key) {
  return WordAfter(SplitWords(line), key);
}

}  // namespace baghchal
