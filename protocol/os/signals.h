// Ctrl-C, and the other ways in which a program is told to end. These affect the whole process.
#pragma once

#include <cstdint>

namespace baghchal {

// Numbered as in POSIX. Closing a console on Windows counts as a hang-up.
enum class Signal : std::uint8_t { kNone = 0, kHangUp = 1, kInterrupt = 2, kTerminate = 15 };

// From now on a signal does not end the program, but only sets LastSignal. A second Ctrl-C ends the
// program.
void DeferSignals();
// The same, but a signal also ends standard input.
void EndInputOnSignals();
Signal LastSignal();
inline bool WasSignalled() { return LastSignal() != Signal::kNone; }
// If a signal was deferred, ends the program as that signal would have.
void EndIfSignalled();

// Makes a write to a closed pipe, or past a limit on file size, fail instead of raising a signal.
void IgnoreBrokenPipes();

}  // namespace baghchal
