// The running totals of a match. Their size does not grow with the games played.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tuning/match/game_result.h"
#include "tuning/match/schedule.h"
#include "tuning/match/statistics.h"

namespace baghchal {

struct WinsAndLosses {
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;

  std::int64_t Games() const { return wins + draws + losses; }
  void Add(Outcome outcome) {
    ++(outcome == Outcome::kWin ? wins : outcome == Outcome::kDraw ? draws : losses);
  }
};

struct Standing {
  WinsAndLosses total;
  std::array<WinsAndLosses, 2> as_side;
  std::vector<WinsAndLosses> against;  // By engine.
  Pentanomial pairs{};
  std::map<std::string, std::int64_t> forfeits;  // By kind.
  std::optional<std::int64_t> mistakes;          // In the games that tables judged.

  std::int64_t Forfeits() const;
};

class Standings {
 public:
  explicit Standings(const MatchSettings& settings);

  // Each game must be added only once.
  void Add(const GameResult& result);

  std::int64_t games() const { return games_; }
  std::int64_t moves() const { return moves_; }
  const Standing& of(std::size_t engine) const { return engines_[engine]; }
  // The first verdict reached with the pairs taken in the order of the schedule. So it does not
  // depend on the order in which games end, or shards are merged.
  SprtVerdict verdict() const { return verdict_; }

 private:
  void AdvanceTest();

  const Schedule schedule_;
  const std::optional<Sprt> sprt_;
  std::vector<Standing> engines_;
  std::map<std::int64_t, Outcome> half_pairs_;  // By pair: the goats' result in its first game.
  std::int64_t games_ = 0;
  std::int64_t moves_ = 0;
  std::map<std::int64_t, int> untested_pairs_;  // By pair: the first engine's half points.
  Pentanomial tested_pairs_{};
  std::int64_t next_to_test_ = 0;
  SprtVerdict verdict_ = SprtVerdict::kInconclusive;
};

}  // namespace baghchal
