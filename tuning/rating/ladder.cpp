#include "tuning/rating/ladder.h"

#include <algorithm>
#include <cmath>

namespace baghchal {
namespace {

const RatedLevel& NearestLevel(double rating) {
  return *std::ranges::min_element(
      kLadder, {}, [&](const RatedLevel& level) { return std::abs(level.rating - rating); });
}

}  // namespace

void LadderRating::Add(int opponent, Outcome outcome) {
  const RatedLevel& level = kLadder[opponent];
  const double own_lead = side_ == kGoats ? level.goats_lead : -level.goats_lead;
  games_.push_back({level.rating - own_lead, static_cast<int>(outcome) / 2.0});
  last_opponent_ = opponent;
}

Estimate LadderRating::rating() const {
  // One imagined draw keeps the rating finite after nothing but wins, or nothing but losses.
  std::vector<RatedGame> games = games_;
  games.push_back({static_cast<double>(kLadder[last_opponent_].rating), 0.5});
  return PerformanceRating(games);
}

int LadderRating::NextOpponent() const {
  return static_cast<int>(&NearestLevel(rating().value) - kLadder.data());
}

std::string DescribeStrength(const Estimate& rating) {
  constexpr int kHalfAStep = 75;
  constexpr int kWidestUsefulMargin = 200;
  const bool is_rough = rating.margin > kWidestUsefulMargin;
  const double gap = is_rough ? *rating.margin : kHalfAStep;
  if (rating.value + gap < kLadder.front().rating)
    return std::string("below ") + kLadder.front().name;
  if (rating.value - gap > kLadder.back().rating)
    return std::string("above ") + kLadder.back().name;
  if (is_rough) return "?";
  return NearestLevel(rating.value).name;
}

}  // namespace baghchal
