#include "protocol/os/signals.h"

#include <unistd.h>

#include <atomic>
#include <csignal>

#include "protocol/os/stream.h"

namespace baghchal {
namespace {

std::atomic<Signal> last_signal = Signal::kNone;
std::atomic<const char*> interrupt_message = "";

}  // namespace

void EndInputOnSignals() {
  const auto end_input = [](int signal) {
    // Close it only once, since a file that is opened later may get the same descriptor.
    if (last_signal.exchange(static_cast<Signal>(signal)) == Signal::kNone) close(STDIN_FILENO);
    if (signal == SIGINT) std::signal(SIGINT, SIG_DFL);
  };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal, end_input) == SIG_IGN) std::signal(signal, SIG_IGN);  // Respect nohup.
  }
}

Signal LastSignal() { return last_signal; }

void SayOnInterrupt(const char* message) {
  interrupt_message = message;
  std::signal(SIGINT, [](int) {
    WriteAll(StandardError(), interrupt_message.load());
    std::signal(SIGINT, SIG_DFL);
    std::raise(SIGINT);
  });
}

void IgnoreBrokenPipes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace baghchal
