// Elo ratings by maximum likelihood. The model is Bradley and Terry's, with a draw as half a win.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "tuning/rating/statistics.h"

namespace baghchal {

// The pairs of games between each two players, with the points of the one that has the lower
// number.
using Pairings = std::map<std::pair<int, int>, Pentanomial>;

// By player. One that has won or lost every game against the others has no finite rating, and one
// that no games link to them has none on their scale: those get nothing.
using Ratings = std::vector<std::optional<Estimate>>;

// `anchors` fixes the ratings of some players. With none, the mean is 0.
Ratings FitRatings(int players, const Pairings& pairings, const std::map<int, double>& anchors);

// A game against an opponent whose rating is known.
struct RatedGame {
  double opponent;
  double score;  // 0, 0.5 or 1.
};

// The rating at which the total score is the expected one. The games must have neither all the
// points nor none.
Estimate PerformanceRating(std::span<const RatedGame> games);

}  // namespace baghchal
