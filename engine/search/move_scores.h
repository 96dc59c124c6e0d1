// A fixed-depth search that scores every plausible move. It models a fallible opponent.
#pragma once

#include <vector>

#include "engine/search/alpha_beta.h"

namespace baghchal {

struct ScoredMove {
  Move move;
  Score score = kDrawScore;
};

// Scores `moves` to `depth` plies, and sorts them, best first. A move that is worse than the best
// by `margin` or more gets only an upper bound. Returns false if a limit has stopped the search.
[[nodiscard]] bool ScoreMoves(const SearchContext& context, ThreadData& thread_data, int depth,
                              Score margin, std::vector<ScoredMove>& moves);

}  // namespace baghchal
