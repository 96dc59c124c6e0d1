// Reviews the moves of a game by the tablebase, and searches only for the lines of a mistake.
#pragma once

#include <optional>
#include <vector>

#include "engine/study/review.h"

namespace baghchal {

// Reviews the moves from `first` up to, but not including, `end`. A move that the tablebase lacks
// gets no result. `limits` apply to each search.
absl::StatusOr<std::vector<std::optional<ReviewedMove>>> ReviewByTables(
    Engine& engine, const Game& game, std::size_t first, std::size_t end, const Limits& limits,
    const SearchObserver& observer);

}  // namespace baghchal
