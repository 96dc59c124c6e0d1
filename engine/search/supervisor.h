// Enforces the limits on time and nodes of one search, and the caller's request to stop.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <thread>

#include "engine/search/report.h"
#include "engine/search/time_budget.h"

namespace baghchal {

// Returns the time since some fixed moment. Tests inject their own clock.
using Clock = std::function<Duration()>;

Duration SteadyNow();

// The main thread, which creates it, watches the clock and the observer. Helper threads may only
// count nodes and ask whether to stop.
class Supervisor {
 public:
  Supervisor(const Limits& limits, std::optional<TimeBudget> budget, const SearchObserver& observer,
             const Clock& clock)
      : limits_(limits), budget_(budget), observer_(observer), clock_(clock) {}

  void AddNodes(std::uint64_t nodes) { nodes_ += nodes; }
  std::uint64_t nodes() const { return nodes_; }
  Duration Elapsed() const { return clock_() - start_; }

  // How many more nodes a thread may search before it calls MustStop again.
  int NodesUntilCheck() const;
  bool MustStop() { return (limits_.nodes && nodes_ >= *limits_.nodes) || IsOutOfTime(); }
  // The same as MustStop, but ignoring the limit on nodes.
  bool IsOutOfTime();
  bool IsPastHalfTime() { return IsOutOfTime() || is_past_half_time_; }
  // Makes the soft limit count from now. The hard limit stays where it is.
  void RestartSoftLimit() { soft_start_ = TimeUsed().value_or(Duration::zero()); }
  bool MayStartIteration(int stable_iterations);
  bool IsPondering();
  // Makes MustStop true for every thread.
  void Finish() { finished_ = true; }

 private:
  // Returns nothing if there is no time limit, or while pondering.
  std::optional<Duration> TimeUsed();

  const Limits& limits_;
  const std::optional<TimeBudget> budget_;
  const SearchObserver& observer_;
  const Clock& clock_;
  const std::thread::id main_thread_ = std::this_thread::get_id();
  const Duration start_ = clock_();
  Duration own_clock_start_ = start_;
  Duration soft_start_{};
  bool is_pondering_ = observer_.is_pondering && observer_.is_pondering();
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> is_past_half_time_ = false;
  std::atomic<bool> finished_ = false;
};

}  // namespace baghchal
