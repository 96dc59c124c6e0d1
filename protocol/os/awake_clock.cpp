#include "protocol/os/awake_clock.h"

#include <mutex>
#include <thread>
#include <utility>

namespace baghchal {
namespace {

constexpr std::chrono::milliseconds kHeartbeat{10};
constexpr std::chrono::milliseconds kShortestSuspension{100};

class Heartbeat {
 public:
  Heartbeat() {
    std::thread([this] {
      for (;; std::this_thread::sleep_for(kHeartbeat)) TimeAwake();
    }).detach();
  }

  AwakeClock::duration TimeAwake() {
    const std::lock_guard lock(mutex_);
    const auto now = std::chrono::steady_clock::now();
    const auto gap = now - std::exchange(last_reading_, now);
    if (gap < kShortestSuspension) time_awake_ += gap;
    return time_awake_;
  }

 private:
  std::mutex mutex_;
  std::chrono::steady_clock::time_point last_reading_ = std::chrono::steady_clock::now();
  AwakeClock::duration time_awake_{};
};

}  // namespace

AwakeClock::time_point AwakeClock::now() {
  static auto* const heartbeat = new Heartbeat();  // Never deleted, since its thread never ends.
  return time_point(heartbeat->TimeAwake());
}

}  // namespace baghchal
