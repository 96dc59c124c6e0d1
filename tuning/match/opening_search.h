// Makes openings from the tables.
#pragma once

#include <vector>

#include "absl/status/statusor.h"
#include "engine/tables/tablebase.h"

namespace baghchal {

// Early positions that are drawn, but in which a short search loses. No two are images of one
// another.
absl::StatusOr<std::vector<Position>> FindOpenings(const Tablebase& tables, int count, int seed);

}  // namespace baghchal
