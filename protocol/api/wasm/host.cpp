#include "protocol/api/wasm/host.h"

#include "protocol/api/api.h"

namespace baghchal {
namespace {

// A search pauses this often to let messages arrive.
constexpr Milliseconds kTimeBetweenPauses{20};
// Reading the clock calls into JavaScript, which is too slow to do at every poll.
constexpr unsigned kPollsPerClockReading = 8;

}  // namespace

void Host::SendError(const absl::Status& error) const {
  Message report = Message::object();
  report.set("fault", ErrorAsJson(error));
  Send(report);
}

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
