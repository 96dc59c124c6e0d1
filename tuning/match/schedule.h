// Who plays whom in each game. It follows from the game's number alone, so that a resumed run and
// the shards of a split one agree.
#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <vector>

#include "engine/rules/position.h"
#include "tuning/match/settings.h"

namespace baghchal {

struct Fixture {
  std::int64_t number;
  std::int64_t pair;  // Shared with the game that has the same opening and the sides swapped.
  int round;          // Every pairing plays one opening in each round.
  std::array<int, 2> engines;  // By Side.
};

class Schedule {
 public:
  explicit Schedule(const MatchSettings& settings)
      : games_per_pairing_(settings.games_per_pairing),
        split_rounds_(settings.split_rounds),
        shard_(settings.shard) {
    const int count = static_cast<int>(settings.engines.size());
    for (int first = 0; first < (settings.gauntlet ? 1 : count); ++first) {
      for (int second = first + 1; second < count; ++second) pairings_.push_back({first, second});
    }
  }

  // In all shards together.
  std::int64_t size() const { return games_per_pairing_ * std::ssize(pairings_); }

  Fixture At(std::int64_t number) const {
    const std::int64_t per_round = 2 * std::ssize(pairings_);
    const int round = static_cast<int>(number / per_round);
    // A pairing's two games follow one another. But with an odd number of games the last round has
    // only the first of each, and if the match is then extended, the second games come after those.
    const bool is_split = 2 * round + 1 == games_per_pairing_ || split_rounds_.contains(round);
    const std::int64_t place = number % per_round;
    const std::int64_t pairing = is_split ? place % std::ssize(pairings_) : place / 2;
    const std::int64_t leg = is_split ? place / std::ssize(pairings_) : place % 2;
    return {number,
            round * std::ssize(pairings_) + pairing,
            round,
            {pairings_[pairing][leg], pairings_[pairing][1 - leg]}};
  }

  bool IsInShard(const Fixture& fixture) const {
    return fixture.pair % shard_.count == shard_.index - 1;
  }

  std::int64_t GamesInShard() const {
    std::int64_t games = 0;
    for (std::int64_t number = 0; number < size(); ++number) games += IsInShard(At(number)) ? 1 : 0;
    return games;
  }

 private:
  int games_per_pairing_;
  std::set<int> split_rounds_;
  Shard shard_;
  std::vector<std::array<int, 2>> pairings_;
};

}  // namespace baghchal
