// Draws positions like those of tests/data/critical.tsv, as many as are wanted.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/oracle/oracle.h"
#include "engine/tables/critical_position.h"

namespace baghchal {

// From model games. Each has a mistake that is no tactic of six plies or fewer. The two sides and
// the phases that the oracle covers get equal shares, and about a fifth are won.
std::vector<CriticalPosition> SampleCriticalPositions(const Oracle& oracle, int count,
                                                      std::uint64_t seed, int threads);

}  // namespace baghchal
