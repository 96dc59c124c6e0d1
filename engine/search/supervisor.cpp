#include "engine/search/supervisor.h"

#include <algorithm>

namespace baghchal {

Duration SteadyNow() {
  return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now().time_since_epoch());
}

// A check reads the clock and polls the input, so it should be rare. But a short search needs about
// sixteen checks before its hard limit, assuming that a node takes a microsecond.
int Supervisor::NodesUntilCheck() const {
  constexpr int kShortest = 16;
  constexpr int kLongest = 512;
  constexpr Duration kTimePerNode = std::chrono::microseconds(1);
  const std::uint64_t interval =
      budget_ ? std::clamp<std::int64_t>(budget_->hard / 16 / kTimePerNode, kShortest, kLongest)
              : kLongest;
  const std::uint64_t searched = nodes_;
  if (!limits_.nodes || *limits_.nodes <= searched) return static_cast<int>(interval);
  return static_cast<int>(std::min(interval, *limits_.nodes - searched));
}

bool Supervisor::IsOutOfTime() {
  if (finished_ || std::this_thread::get_id() != main_thread_) return finished_;
  if (observer_.should_stop && observer_.should_stop()) Finish();
  if (const std::optional<Duration> used = TimeUsed()) {
    if (*used >= budget_->hard / 2) is_past_half_time_ = true;
    if (*used >= budget_->hard) Finish();
  }
  return finished_;
}

bool Supervisor::MayStartIteration(int stable_iterations) {
  if (MustStop()) return false;
  const std::optional<Duration> used = TimeUsed();
  return !used || *used - soft_start_ < budget_->SoftLimit(stable_iterations);
}

bool Supervisor::IsPondering() {
  if (is_pondering_ && !observer_.is_pondering()) {
    is_pondering_ = false;
    own_clock_start_ = clock_();
  }
  return is_pondering_;
}

std::optional<Duration> Supervisor::TimeUsed() {
  if (!budget_ || IsPondering()) return std::nullopt;
  return clock_() - own_clock_start_;
}

}  // namespace baghchal
