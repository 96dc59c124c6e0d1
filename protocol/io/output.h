// Standard output and standard error.
#pragma once

#include <string>

#include "absl/status/status.h"

namespace baghchal {

enum ExitStatus : int { kExitDone = 0, kExitRefused = 1, kExitWrongUsage = 2 };

// Writes `text` and a line end to standard output, whole and at once, from any thread. If nobody is
// reading any more, the program ends quietly; on any other failure it ends with an error.
void PrintLine(std::string text);

// The same for standard error, where a failure is ignored.
void PrintNote(std::string text);

// Writes to standard output with no line end.
void PrintPrompt(const std::string& text);

// Shows one line on standard error, which must be a terminal, until anything else is written. An
// empty text takes it away.
void ShowStatus(const std::string& text);

// Prints the error on standard error, and returns kExitRefused.
ExitStatus PrintError(const absl::Status& error);

// Makes a write to a closed pipe, or past a limit on file size, fail instead of killing the
// program.
void IgnoreBrokenPipes();

// Makes the program end with an error, and not a crash, if the system denies it memory or a thread.
void ExplainExhaustion();

}  // namespace baghchal
