// Who plays whom in each game. That follows from the game's number alone, so a match that is
// resumed, extended or split into shards plays the same games. A game keeps its number when an
// engine joins, because the new games are numbered after all the others.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/rules/position.h"
#include "tuning/match/schedule/settings.h"

namespace baghchal {

struct Fixture {
  std::int64_t number = 0;
  std::int64_t pair = 0;  // The two games of a pair have the same opening, with the sides swapped.
  int round = 0;          // In a round, every two engines that meet play one pair from one opening.
  std::array<int, 2> engines{};  // By Side.
};

// Against the ladder there is no schedule. The engine to be rated takes the sides in turn, and the
// level that it meets depends on its results so far.
constexpr Side SideOfRatedEngine(std::int64_t number) { return number % 2 == 0 ? kGoats : kTigers; }
Fixture LadderFixture(std::int64_t number, int rated_engine, int level);

class Schedule {
 public:
  explicit Schedule(const MatchSettings& settings);

  // The games of all shards together.
  std::int64_t size() const { return size_; }
  Fixture At(std::int64_t number) const;
  bool IsInShard(const Fixture& fixture) const {
    return fixture.pair % shard_.count == shard_.index - 1;
  }

 private:
  struct Pairing {
    std::array<int, 2> engines;
    std::int64_t first_pair;
    std::int64_t pairs_per_round;  // Of all the pairings that entered the match with this one.
  };

  // In a block, every pairing plays one game, then every pairing its next, and so on.
  struct Block {
    std::int64_t first_number;
    int first_pairing;
    int pairings;
    int first_game;  // Counted within each pairing.
  };

  void AddPairings(int old_engines, int engines, bool gauntlet);
  // A block for the pairings from `first_pairing` on, and their games up to `end_game`.
  void AddBlock(int first_pairing, int first_game, int end_game);

  Shard shard_;
  std::vector<Pairing> pairings_;
  std::vector<Block> blocks_;
  std::int64_t size_ = 0;
};

}  // namespace baghchal
