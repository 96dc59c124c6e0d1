#include "protocol/api/wasm/host.h"

namespace baghchal {
namespace {

// A message waits about this long at most during a search.
constexpr Milliseconds kTimeBetweenPauses{20};
// Even reading the clock is a call into JavaScript, and one at every poll would slow the search.
constexpr unsigned kPollsPerClockReading = 8;

}  // namespace

Message Host::Receive() {
  while (true) {
    if (std::optional<Message> message = TakeMessage()) return *std::move(message);
    Await("arrival");
  }
}

std::optional<Message> Host::Poll() {
  if (++polls_ % kPollsPerClockReading == 0 && SteadyNow() - last_pause_ >= kTimeBetweenPauses)
    Await("pause");
  return TakeMessage();
}

void Host::Await(const char* event) {
  host_.call<emscripten::val>(event).await();
  last_pause_ = SteadyNow();
  may_have_message_ = true;
}

std::optional<Message> Host::TakeMessage() {
  if (!may_have_message_) return std::nullopt;
  Message message = host_.call<Message>("take");
  may_have_message_ = !message.isUndefined();
  return may_have_message_ ? std::optional(std::move(message)) : std::nullopt;
}

}  // namespace baghchal
