// Who plays whom in each game. That follows from the game's number alone, so a match that is
// resumed, extended or split into shards plays the same games.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/rules/position.h"
#include "tuning/match/schedule/settings.h"

namespace baghchal {

struct Fixture {
  std::int64_t number;
  std::int64_t pair;  // The two games of a pair have the same opening, with the sides swapped.
  int round;          // In a round, every two engines that meet play one pair from one opening.
  std::array<int, 2> engines;  // By Side.
};

class Schedule {
 public:
  explicit Schedule(const MatchSettings& settings)
      : games_per_pairing_(settings.games_per_pairing), shard_(settings.shard) {
    const int count = static_cast<int>(settings.engines.size());
    for (int first = 0; first < (settings.gauntlet ? 1 : count); ++first) {
      for (int second = first + 1; second < count; ++second) pairings_.push_back({first, second});
    }
  }

  // The games of all shards together.
  std::int64_t size() const { return games_per_pairing_ * std::ssize(pairings_); }

  // Every pairing plays its first game, then every pairing its second, and so on.
  Fixture At(std::int64_t number) const {
    const std::int64_t pairing = number % std::ssize(pairings_);
    const int game = static_cast<int>(number / std::ssize(pairings_));
    return {number,
            game / 2 * std::ssize(pairings_) + pairing,
            game / 2,
            {pairings_[pairing][game % 2], pairings_[pairing][1 - game % 2]}};
  }

  bool IsInShard(std::int64_t number) const {
    return At(number).pair % shard_.count == shard_.index - 1;
  }

  std::int64_t GamesInShard() const {
    std::int64_t games = 0;
    for (std::int64_t number = 0; number < size(); ++number) games += IsInShard(number) ? 1 : 0;
    return games;
  }

 private:
  int games_per_pairing_;
  Shard shard_;
  std::vector<std::array<int, 2>> pairings_;
};

}  // namespace baghchal
