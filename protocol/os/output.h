// Standard output and standard error.
#pragma once

#include <string>
#include <system_error>

#include "absl/status/status.h"

namespace baghchal {

enum ExitStatus : int { kExitDone = 0, kExitRefused = 1, kExitWrongUsage = 2 };

// Writes to standard output, unbuffered and in one piece. Any thread may call it.
void Print(const std::string& text);
inline void PrintLine(const std::string& text) { Print(text + '\n'); }
// Why a write to standard output failed, if one has. Long work should end after that.
std::error_code OutputError();

// Writes a line to standard error, where a failure is ignored.
void PrintToStderr(const std::string& text);
// These write a message to standard error, after "note: " or "warning: ".
void PrintNote(const absl::Status& note);
void PrintWarning(const absl::Status& warning);
// Writes the error to standard error, and returns `exit_status`.
ExitStatus PrintError(const absl::Status& error, ExitStatus exit_status = kExitRefused);
// Sends all that the four above would write to `show` instead, for a program that hosts us and has
// its own way to warn. Call it before any thread starts.
void DivertMessages(void (*show)(const std::string& code, const std::string& text));
// Shows one line on standard error, which must be a terminal, until anything else is written. An
// empty text takes it away.
void ShowStatus(const std::string& text);

}  // namespace baghchal
