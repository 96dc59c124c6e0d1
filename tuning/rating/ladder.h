// The levels as a scale of strength, and an engine's place on it.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "engine/search/level.h"
#include "tuning/rating/ratings.h"

namespace baghchal {

struct RatedLevel {
  const char* name;
  Level level;
  int rating;
  int goats_lead;  // In Elo, when the level plays itself.
};

// From the weakest up. docs/performance.md has these figures and their method, and a test ties
// the two together.
inline constexpr auto kLadder = std::to_array<RatedLevel>({
    {"level 1", Rung(1), 441, -313},
    {"level 2", Rung(2), 600, -85},
    {"level 3", Rung(3), 791, -1},
    {"level 4", Rung(4), 901, 35},
    {"level 5", Rung(5), 1048, 205},
    {"level 6", Rung(6), 1221, 67},
    {"level 7", Rung(7), 1335, 162},
    {"level 8", Rung(8), 1517, 134},
    {"level 9", Rung(9), 1639, 70},
    {"level 10", Rung(10), 1782, 27},
    {"level max", Level::kMax, 1836, 0},
});

// The ratings hold for games from the start under these limits.
inline constexpr int kLadderMoveLimit = 60;
inline constexpr int kLadderNodes = 100'000;

// An engine's rating with one side, as its games against the levels come in. It allows for the lead
// that the goats have at each level, so a level's own rating is the same with either side.
class LadderRating {
 public:
  explicit LadderRating(Side side) : side_(side) {}

  // `opponent` is an index into kLadder.
  void Add(int opponent, Outcome outcome);
  Estimate rating() const;
  // The level nearest to the rating so far.
  int NextOpponent() const;

 private:
  const Side side_;
  std::vector<RatedGame> games_;
  int last_opponent_ = kLadder.size() / 2 - 1;
};

// "level 4", "below level 1" or "above level max"; or "?" if the margin is too wide to tell.
std::string DescribeStrength(const Estimate& rating);

}  // namespace baghchal
