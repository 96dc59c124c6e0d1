// The games that count towards Elo, ratings and the SPRT.
//
// Deterministic engines play the same game whenever they meet from the same opening. Counting it
// again would narrow the error margins for no reason, so a pair with such a game is left out.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>

#include "absl/container/flat_hash_set.h"
#include "tuning/match/referee/game_result.h"
#include "tuning/match/schedule/schedule.h"
#include "tuning/rating/ratings.h"

namespace baghchal {

// What the statistics need to know of a game.
struct BriefResult {
  explicit BriefResult(const GameResult& result);

  Fixture fixture;
  std::optional<Side> winner;
  std::uint64_t opening;  // The same for openings that end in one position, up to symmetry.
  // A hash of the players, their sides, the moves and the result.
  std::optional<std::uint64_t> fingerprint;
};

// A value of BriefResult::opening that no other pair has.
constexpr std::uint64_t OwnOpening(const Fixture& fixture) {
  return ~static_cast<std::uint64_t>(fixture.pair);
}

class RepeatFinder {
 public:
  // Remembers the game, and returns whether an equal one came before.
  bool IsRepeat(const BriefResult& game);
  std::int64_t repeats() const { return repeats_; }

 private:
  absl::flat_hash_set<std::uint64_t> seen_;
  std::int64_t repeats_ = 0;
};

class RatedPairs {
 public:
  // Of two equal games the first one counts, so they must come in a fixed order. Returns whether
  // the game completed a pair that counts.
  bool Add(const BriefResult& game);

  std::int64_t repeated_games() const { return repeat_finder_.repeats(); }
  const Pairings& pairings() const { return pairings_; }

 private:
  struct HalfPair {
    std::array<int, 2> engines;
    Outcome for_goats;
    bool is_repeat;
  };

  RepeatFinder repeat_finder_;
  std::map<std::int64_t, HalfPair> half_pairs_;  // By pair.
  Pairings pairings_;
};

}  // namespace baghchal
