#include "protocol/os/signals.h"

#include <unistd.h>

#include <atomic>
#include <csignal>

namespace baghchal {
namespace {

std::atomic<Signal> last_signal = Signal::kNone;
std::atomic<bool> ends_input = false;

}  // namespace

void DeferSignals() {
  const auto note = [](int signal) {
    // Close the input only once, since a file that is opened later may get the same descriptor.
    const bool is_first = last_signal.exchange(static_cast<Signal>(signal)) == Signal::kNone;
    if (is_first && ends_input) close(STDIN_FILENO);
    if (signal == SIGINT) std::signal(SIGINT, SIG_DFL);
  };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal, note) == SIG_IGN) std::signal(signal, SIG_IGN);  // Respect nohup.
  }
}

void EndInputOnSignals() {
  ends_input = true;
  DeferSignals();
}

Signal LastSignal() { return last_signal; }

void EndIfSignalled() {
  if (!WasSignalled()) return;
  const int signal = static_cast<int>(LastSignal());
  std::signal(signal, SIG_DFL);
  std::raise(signal);
  _exit(128 + signal);  // The first process of a container ignores its own signal.
}

void IgnoreBrokenPipes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace baghchal
