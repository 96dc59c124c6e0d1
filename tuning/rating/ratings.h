// Elo ratings by maximum likelihood. The model is Bradley and Terry's, with a draw as half a win.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "tuning/rating/pair_tally.h"

namespace baghchal {

// The pairs of games between each two players, with the points of the one that has the lower
// number.
using Pairings = std::map<std::pair<int, int>, PairTally>;

// By player. A player gets no rating if it has won or lost every game against the others, or if no
// games link it to them.
using Ratings = std::vector<std::optional<Estimate>>;

// `anchors` fixes the ratings of some players. With none, the mean is 0.
Ratings FitRatings(int players, const Pairings& pairings, const std::map<int, double>& anchors);

// A game against an opponent whose rating is known.
struct RatedGame {
  double opponent;
  double score;  // 0, 0.5 or 1.
};

// The rating whose expected score equals the actual one. The games must not be all wins or all
// losses.
Estimate PerformanceRating(std::span<const RatedGame> games);

}  // namespace baghchal
