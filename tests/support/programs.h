// Drives the real programs through pipes.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tuning/players/process/process.h"

namespace baghchal {

using Lines = std::vector<std::string>;

// A generous deadline that turns a hang into a failure. No test relies on it for timing.
Deadline Patience();

// The path of a program that this build made.
std::string ProgramPath(const std::string& name);

// Starts a command, and drops its standard error.
std::unique_ptr<Process> StartQuietly(const Lines& command);

// A running baghchal.
class EngineDialogue {
 public:
  explicit EngineDialogue(const Lines& flags = {});

  // Adds a line end.
  void Send(const std::string& text);
  // Reads up to and including the first line that starts with `prefix`. Throws if none comes.
  Lines ReadUntil(const std::string& prefix);
  // Sends `text` and returns the first line that starts with `prefix`.
  std::string Ask(const std::string& text, const std::string& prefix);
  // Ends the input, returns the rest of the output and expects exit status 0.
  Lines Finish();

  Process& process() { return *process_; }

 private:
  std::unique_ptr<Process> process_;
};

// All that an engine answers to `input`, followed by the end of input.
Lines Transcript(const std::string& input, const Lines& flags = {});

struct ProgramResult {
  int status;
  std::string out;
  std::string err;
};

ProgramResult RunProgram(const std::string& name, const Lines& arguments,
                         const std::string& input = "");

// Runs a line of sh in `folder`, with this build's programs on the path. See NEEDS_LINUX.
ProgramResult RunShell(const std::string& folder, const std::string& script);

inline ProgramResult Baghchal(const Lines& arguments, const std::string& input = "") {
  return RunProgram("baghchal", arguments, input);
}

Lines Starting(const Lines& lines, const std::string& prefix);
// The word after `key` in `line`, or "".
std::string Field(const std::string& line, const std::string& key);

}  // namespace baghchal
