#include "protocol/os/signals.h"

#include <windows.h>

#include <atomic>
#include <cstdlib>

#include "protocol/os/stream.h"

namespace baghchal {
namespace {

std::atomic<Signal> last_signal = Signal::kNone;
std::atomic<bool> ends_input = false;

// Windows calls this on a thread of its own. It ends the program if this returns FALSE.
BOOL WINAPI NoteSignal(DWORD event) {
  const bool is_interrupt = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
  const Signal before = last_signal.exchange(is_interrupt ? Signal::kInterrupt : Signal::kHangUp);
  if (ends_input) CancelIoEx(StandardInput(), nullptr);
  // After a console closes, Windows kills the program when this returns. Let it finish first.
  if (!is_interrupt) Sleep(INFINITE);
  return before == Signal::kNone;
}

}  // namespace

void DeferSignals() { SetConsoleCtrlHandler(NoteSignal, TRUE); }

void EndInputOnSignals() {
  ends_input = true;
  DeferSignals();
}

Signal LastSignal() { return last_signal; }

void EndIfSignalled() {
  if (WasSignalled()) std::_Exit(128 + static_cast<int>(LastSignal()));
}

void IgnoreBrokenPipes() {}  // Windows has no such signals.

}  // namespace baghchal
