// The running totals of a match, and the state of its SPRT.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "tuning/match/standings/scoreboard.h"

namespace baghchal {

// Pairs are rated in the order of the schedule. So the ratings and the SPRT do not depend on the
// order in which games end, or in which shards are merged.
class Standings {
 public:
  explicit Standings(const MatchSettings& settings);

  // Each game must be added only once.
  void Add(const GameResult& result);
  // Rates the games that were still waiting for an earlier one. No game may be added after this.
  void Finish();

  bool Has(std::int64_t number) const { return played_[number]; }
  // Whether the game is this shard's, is still to be played, and has no engine that has withdrawn.
  bool IsLeft(const Fixture& fixture) const;
  std::int64_t GamesLeft() const;
  const Scoreboard& board() const { return board_; }
  // The first verdict reached. A shard has only some of the games, and so reaches none.
  SprtVerdict verdict() const { return verdict_; }
  bool IsDecided() const { return verdict_ != SprtVerdict::kInconclusive; }
  // Whether an SPRT with no limit on its games has stopped gaining evidence. That happens when its
  // openings have run out, and replaying them shows nothing new.
  bool IsExhausted() const { return is_exhausted_ && !IsDecided(); }

 private:
  void TakeGamesInOrder();
  void CheckEvidence();

  const Schedule schedule_;
  const std::optional<Sprt> sprt_;
  const bool runs_to_verdict_;
  std::vector<bool> played_ = std::vector<bool>(schedule_.size());
  std::map<std::int64_t, BriefResult> waiting_;  // By number.
  std::int64_t next_ = 0;
  Scoreboard board_;

  SprtVerdict verdict_ = SprtVerdict::kInconclusive;
  std::int64_t next_check_ = 128;  // In games.
  double pairs_at_last_check_ = 0;
  bool is_exhausted_ = false;
};

}  // namespace baghchal
