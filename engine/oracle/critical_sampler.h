// Samples any number of positions like those of tests/data/critical.tsv.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/oracle/oracle.h"
#include "engine/tables/critical_position.h"

namespace baghchal {

// The positions come from model games. Each has a mistake that a six-ply material search would not
// see. The sides and the phases that the oracle covers get equal shares. About a fifth are won.
std::vector<CriticalPosition> SampleCriticalPositions(const Oracle& oracle, int count,
                                                      std::uint64_t seed, int threads);

}  // namespace baghchal
