// The time policy: how long one move may take. It reads no clock.
#pragma once

#include <optional>

#include "engine/rules/position.h"
#include "engine/search/limits.h"

namespace baghchal {

struct TimeBudget {
  Duration soft;  // Past this, no new iteration starts.
  Duration hard;  // Past this, the search is abandoned.

  // The soft limit, raised while the best move keeps changing and lowered once it is stable.
  Duration SoftLimit(int stable_iterations) const;
};

// Returns nothing if there is no time limit. `overhead` is the time that a move takes to reach the
// game clock. It is not subtracted from a fixed move time.
std::optional<TimeBudget> PlanTime(const Limits& limits, const Position& position,
                                   Duration overhead);

}  // namespace baghchal
