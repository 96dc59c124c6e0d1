#include "engine/search/move_scores.h"

#include <algorithm>

namespace baghchal {

bool ScoreMoves(const SearchContext& context, ThreadData& thread_data, int depth, Score margin,
                std::vector<ScoredMove>& moves) {
  AlphaBeta search(context, thread_data);
  search.AllowAbort();
  Window window;
  for (ScoredMove& scored : moves) {
    // A move index of 1 gets a null-window search first, but no late move reduction.
    const int move_index = window.alpha == -kInfinity ? 0 : 1;
    scored.score = search.SearchRootMove(scored.move, move_index, depth, window);
    window.alpha = std::max(window.alpha, scored.score - margin);
  }
  search.FlushNodes();
  std::ranges::stable_sort(moves, std::greater(), &ScoredMove::score);
  return !search.aborted();
}

}  // namespace baghchal
