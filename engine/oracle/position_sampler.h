// Samples non-terminal positions that an oracle covers. A seed gives the same positions on any
// number of threads.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/oracle/oracle.h"

namespace baghchal {

// All the positions of some model games, shuffled. Common positions appear many times.
std::vector<Position> SampleGamePositions(const Oracle& oracle, int count, std::uint64_t seed,
                                          int threads);

// Every position with at most `last_hand` goats in hand is as likely as any other, whether or not
// a game can reach it.
std::vector<Position> SampleUniformPositions(int last_hand, int count, std::uint64_t seed);

}  // namespace baghchal
