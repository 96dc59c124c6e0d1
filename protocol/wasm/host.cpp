#include "protocol/wasm/host.h"

namespace baghchal {
namespace {

// A message waits about this long at most during a search.
constexpr Milliseconds kTimeBetweenPauses{10};

}  // namespace

Message Host::Receive() {
  while (true) {
    if (std::optional<Message> message = TakeMessage()) return *std::move(message);
    host_.call<emscripten::val>("arrival").await();
    last_pause_ = SteadyNow();
  }
}

std::optional<Message> Host::Poll() {
  if (SteadyNow() - last_pause_ >= kTimeBetweenPauses) {
    host_.call<emscripten::val>("pause").await();
    last_pause_ = SteadyNow();
  }
  return TakeMessage();
}

std::optional<Message> Host::TakeMessage() const {
  Message message = host_.call<Message>("take");
  return message.isUndefined() ? std::nullopt : std::optional(std::move(message));
}

}  // namespace baghchal
