// One move, judged and explained.
#pragma once

#include "engine/study/review.h"

namespace baghchal {

struct Explanation : ReviewedMove {
  std::vector<Move> line;  // The move, and good play after it.
};

// `move` must be legal. `limits` apply to each search. Fails with kCancelled once `should_stop`
// returns true.
absl::StatusOr<Explanation> ExplainMove(Engine& engine, const Game& game, Move move,
                                        const Limits& limits,
                                        const std::function<bool()>& should_stop = {});

// The reasons for the first move of `played`, which is no mistake. `next_best` is the best line
// that starts with another move, or `played` if there is none.
std::vector<Reason> FindMerits(const Engine& engine, const Game& game, const Line& played,
                               const Line& next_best, const std::function<bool()>& should_stop);

}  // namespace baghchal
