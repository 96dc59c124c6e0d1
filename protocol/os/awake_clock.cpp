#include "protocol/os/awake_clock.h"

#include <unistd.h>

#include <thread>
#include <utility>

#include "engine/system/fork_mutex.h"

namespace baghchal {
namespace {

constexpr std::chrono::milliseconds kHeartbeat{10};
constexpr std::chrono::milliseconds kShortestSuspension{100};

// ForkMutex guards these.
int process_with_heartbeat = 0;  // A forked process needs a thread of its own.
std::chrono::steady_clock::time_point last_reading;
AwakeClock::duration time_awake;

}  // namespace

AwakeClock::time_point AwakeClock::now() {
  const std::lock_guard lock(ForkMutex());
  if (process_with_heartbeat != getpid()) {
    std::thread([] {
      for (;; std::this_thread::sleep_for(kHeartbeat)) now();
    }).detach();
    process_with_heartbeat = getpid();
  }
  const auto reading = std::chrono::steady_clock::now();
  const auto gap = reading - std::exchange(last_reading, reading);
  if (gap < kShortestSuspension) time_awake += gap;
  return time_point(time_awake);
}

}  // namespace baghchal
