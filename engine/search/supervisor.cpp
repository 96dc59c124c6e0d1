#include "engine/search/supervisor.h"

#include <algorithm>
#include <utility>

namespace baghchal {

Duration SteadyNow() {
  return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now().time_since_epoch());
}

Supervisor::Supervisor(const Limits& limits, std::optional<TimeBudget> budget,
                       const SearchControl& control, Clock clock)
    : limits_(limits),
      budget_(budget),
      control_(control),
      clock_(std::move(clock)),
      start_(clock_()),
      own_clock_start_(limits.ponder ? kNotYet : start_) {}

int Supervisor::NodesUntilCheck() const {
  constexpr std::uint64_t kCheckInterval = 512;
  const std::uint64_t searched = nodes_;
  if (!limits_.nodes || *limits_.nodes <= searched) return kCheckInterval;
  return static_cast<int>(std::min(kCheckInterval, *limits_.nodes - searched));
}

bool Supervisor::MustStop() { return (limits_.nodes && nodes_ >= *limits_.nodes) || IsOutOfTime(); }

bool Supervisor::IsOutOfTime() {
  if (finished_ || control_.stopped()) return true;
  const std::optional<Duration> used = TimeUsed();
  return used && *used >= budget_->hard;
}

bool Supervisor::MayStartIteration(int stable_iterations) {
  if (MustStop()) return false;
  const std::optional<Duration> used = TimeUsed();
  return !used || *used < budget_->SoftLimit(stable_iterations);
}

bool Supervisor::MustHoldAnswer() const {
  return !control_.stopped() &&
         (limits_.IsInfinite() || (limits_.ponder && !control_.ponder_hit()));
}

void Supervisor::WaitForRelease() const {
  control_.WaitUntil([&] { return !MustHoldAnswer(); });
}

std::optional<Duration> Supervisor::TimeUsed() {
  if (!budget_ || (limits_.ponder && !control_.ponder_hit())) return std::nullopt;
  const Duration now = clock_();
  if (own_clock_start_.load() == kNotYet) own_clock_start_ = now;
  return now - own_clock_start_.load();
}

}  // namespace baghchal
