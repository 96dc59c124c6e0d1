#include "protocol/os/signals.h"

#include <windows.h>

#include <atomic>

#include "protocol/os/stream.h"

namespace baghchal {
namespace {

std::atomic<Signal> last_signal = Signal::kNone;
std::atomic<const char*> interrupt_message = "";

// Windows calls these on a thread of their own. It ends the program if one returns FALSE.
BOOL WINAPI EndInput(DWORD event) {
  const bool is_interrupt = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
  const Signal before = last_signal.exchange(is_interrupt ? Signal::kInterrupt : Signal::kHangUp);
  CancelIoEx(StandardInput(), nullptr);
  // After a console closes, Windows kills the program when this returns. Let it finish first.
  if (!is_interrupt) Sleep(INFINITE);
  return before == Signal::kNone;
}

BOOL WINAPI SayMessage(DWORD /*event*/) {
  WriteAll(StandardError(), interrupt_message.load());
  return FALSE;
}

}  // namespace

void EndInputOnSignals() { SetConsoleCtrlHandler(EndInput, TRUE); }

Signal LastSignal() { return last_signal; }

void SayOnInterrupt(const char* message) {
  interrupt_message = message;
  SetConsoleCtrlHandler(SayMessage, TRUE);
}

void IgnoreBrokenPipes() {}  // Windows has no such signals.

}  // namespace baghchal
