// Ctrl-C, and the other ways in which a program is told to end. These affect the whole process.
#pragma once

#include <cstdint>

namespace baghchal {

// Numbered as in POSIX. Closing a console on Windows counts as a hang-up.
enum class Signal : std::uint8_t { kNone = 0, kHangUp = 1, kInterrupt = 2, kTerminate = 15 };

// From now on a signal ends standard input instead of the program. A second Ctrl-C ends the
// program.
void EndInputOnSignals();
Signal LastSignal();

// Makes Ctrl-C write `message`, a string literal, to standard error before it ends the program.
void SayOnInterrupt(const char* message);

// Makes a write to a closed pipe, or past a limit on file size, fail instead of raising a signal.
void IgnoreBrokenPipes();

}  // namespace baghchal
