// The time policy: how long one move may take. It reads no clock.
#pragma once

#include <optional>

#include "engine/rules/position.h"
#include "engine/search/limits.h"

namespace baghchal {

struct TimeBudget {
  Duration soft;  // Past this, no new iteration starts.
  Duration hard;  // Past this, the search is abandoned.

  // The soft limit, stretched while the best move is in doubt and shrunk once it has settled.
  Duration SoftLimit(int stable_iterations) const;
};

// Nothing if time does not limit the search. `overhead` is what a move loses on its way to the
// game clock; a fixed move time is used whole.
std::optional<TimeBudget> PlanTime(const Limits& limits, const Position& position,
                                   Duration overhead);

}  // namespace baghchal
