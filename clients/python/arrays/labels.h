// The exact values of positions and of their moves, as numbers.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "clients/python/arrays/encoding.h"
#include "engine/oracle/oracle.h"

namespace baghchal {

// By action: the SignOf its outcome for the side that moves, or kIllegalAction.
using ActionValues = std::array<std::int8_t, kActionCount>;
inline constexpr std::int8_t kIllegalAction = -2;

// The spans have one size. It fails if an observation is no position, or is not covered. `rule`
// must be the oracle's.
absl::Status Label(const Oracle& oracle, BlockedGoats rule, int threads,
                   std::span<const Observation> observations, std::span<std::int8_t> values,
                   std::span<ActionValues> action_values);

absl::Status CheckCovered(const Oracle& oracle, const Position& position);

}  // namespace baghchal
