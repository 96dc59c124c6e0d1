// Makes openings from the tables.
#pragma once

#include <vector>

#include "absl/status/statusor.h"
#include "engine/tables/tablebase.h"

namespace baghchal {

// Drawn positions of the placement phase in which the engine goes wrong, and in which more nodes
// win a pair of games. The goats and the tigers are to move in turn, and no two positions are
// images of one another. With the same seed, a smaller count gives the first of the same openings.
absl::StatusOr<std::vector<Position>> FindOpenings(const Tablebase& tables, int count, int seed);

}  // namespace baghchal
