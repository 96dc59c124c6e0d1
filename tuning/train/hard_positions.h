// Samples any number of positions like those of tests/data/hard.tsv.
#pragma once

#include <cstdint>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/oracle/oracle.h"
#include "engine/tables/critical_position.h"

namespace baghchal {

// In each, a search with the hand-written evaluation makes a mistake at both 1,000 and 20,000
// nodes. No network has a say, so the set favours none.
absl::StatusOr<std::vector<CriticalPosition>> SampleHardPositions(const Oracle& oracle, int count,
                                                                  std::uint64_t seed, int threads);

}  // namespace baghchal
