// Decides when one search ends. All of its threads share one.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>

#include "engine/search/control.h"
#include "engine/search/limits.h"
#include "engine/search/time_budget.h"

namespace baghchal {

// The time since any fixed moment. Tests inject their own.
using Clock = std::function<Duration()>;

Duration SteadyNow();

class Supervisor {
 public:
  Supervisor(const Limits& limits, std::optional<TimeBudget> budget, const SearchControl& control,
             Clock clock);

  void AddNodes(std::uint64_t nodes) { nodes_ += nodes; }
  std::uint64_t nodes() const { return nodes_; }
  Duration Elapsed() const { return clock_() - start_; }

  // How many more nodes a thread may search before it asks MustStop again.
  int NodesUntilCheck() const;
  bool MustStop();
  // The same, but for the limit on nodes.
  bool IsOutOfTime();
  bool MayStartIteration(int stable_iterations);
  // Makes MustStop true for every thread.
  void Finish() { finished_ = true; }

  // Whether the answer may not be given yet, even with nothing left to search.
  bool MustHoldAnswer() const;
  void WaitForRelease() const;

 private:
  // The time charged to our own clock, which does not run while we ponder.
  std::optional<Duration> TimeUsed();

  static constexpr Duration kNotYet = Duration::min();

  const Limits& limits_;
  const std::optional<TimeBudget> budget_;
  const SearchControl& control_;
  const Clock clock_;
  const Duration start_;
  std::atomic<Duration> own_clock_start_;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> finished_ = false;
};

}  // namespace baghchal
