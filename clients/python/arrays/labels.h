// The exact values of positions and of their moves, as numbers.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "clients/python/arrays/encoding.h"
#include "engine/oracle/oracle.h"

namespace baghchal {

// For each action, 1, 0 or -1 for the side that moves, or else kIllegalAction.
using ActionValues = std::array<std::int8_t, kActionCount>;
inline constexpr std::int8_t kIllegalAction = -2;

// The spans must be equally long, and `rule` must be the oracle's. It fails if an observation is
// not a valid position, or if the oracle does not cover it.
absl::Status Label(const Oracle& oracle, BlockedGoats rule, int threads,
                   std::span<const Observation> observations, std::span<std::int8_t> values,
                   std::span<ActionValues> action_values);

absl::Status CheckCovered(const Oracle& oracle, const Position& position);

}  // namespace baghchal
