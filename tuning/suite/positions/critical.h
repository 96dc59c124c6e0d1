// Files of positions with the exact value of every move, in the format of tests/data/critical.tsv.
// The distances may be left out, as in tests/data/hard.tsv.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/tables/critical_position.h"

namespace baghchal {

// `own_value` and `moves` are the cells of those columns, such as "D" and "c3=D c5=T31".
absl::StatusOr<CriticalPosition> ParseCriticalPosition(const Position& position,
                                                       const std::string& own_value,
                                                       const std::string& moves);
// The whole file, with its header.
std::string FormatCriticalPositions(std::span<const CriticalPosition> positions);

}  // namespace baghchal
