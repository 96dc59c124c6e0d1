// The levels as a scale of strength, and an engine's place on it.
#pragma once

#include <string>
#include <vector>

#include "engine/search/level.h"
#include "tuning/rating/ratings.h"

namespace baghchal {

struct RatedLevel {
  std::string name;
  Level level;
  int rating;
  int goats_lead;  // In Elo, when the level plays itself.
};

// The rows of share/levels.tsv for levels 1 to 10 and max, from the weakest up.
const std::vector<RatedLevel>& Ladder();

// The ratings hold for games from the start under these limits.
inline constexpr int kLadderMoveLimit = 60;
inline constexpr int kLadderNodes = 100'000;

// An engine's rating with one side, updated after each game against a level. It corrects for the
// goats' lead at each level, so a level gets the same rating with either side.
class LadderRating {
 public:
  explicit LadderRating(Side side) : side_(side) {}

  // `opponent` is an index into Ladder().
  void Add(int opponent, Outcome outcome);
  Estimate rating() const;
  // The level nearest to the rating so far.
  int NextOpponent() const;

 private:
  const Side side_;
  std::vector<RatedGame> games_;
  int last_opponent_ = static_cast<int>(Ladder().size()) / 2 - 1;
};

// "level 4", "below level 1" or "above level max"; or "?" if the margin is too wide to tell.
std::string DescribeStrength(const Estimate& rating);

}  // namespace baghchal
