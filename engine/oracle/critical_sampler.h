// Samples any number of positions by the criteria of tests/data/critical.tsv.
#pragma once

#include <cstdint>
#include <vector>

#include "absl/functional/function_ref.h"
#include "engine/oracle/oracle.h"
#include "engine/tables/critical_position.h"

namespace baghchal {

// Positions from model games that have a mistake, and that `is_wanted` accepts. The sides and the
// phases that the oracle covers get equal shares. About a fifth are won.
std::vector<CriticalPosition> SamplePositionsWithMistakes(
    const Oracle& oracle, int count, std::uint64_t seed, int threads,
    absl::FunctionRef<bool(const CriticalPosition&, int thread)> is_wanted);

// Each has a mistake that a six-ply material search would not see.
std::vector<CriticalPosition> SampleCriticalPositions(const Oracle& oracle, int count,
                                                      std::uint64_t seed, int threads);

}  // namespace baghchal
