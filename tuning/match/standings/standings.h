// The running totals of a match.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "tuning/match/standings/rated_pairs.h"
#include "tuning/match/standings/scorecard.h"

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
  std::int64_t games() const { return games_; }
  std::int64_t moves() const { return moves_; }
  const Scorecard& of(std::size_t engine) const { return cards_[engine]; }
  const std::vector<WinsAndLosses>& against(std::size_t engine) const { return against_[engine]; }
  const RatedPairs& rated_pairs() const { return rated_pairs_; }
  // The first verdict reached. A shard has only some of the games, and so reaches none.
  SprtVerdict verdict() const { return verdict_; }
  bool IsDecided() const { return verdict_ != SprtVerdict::kInconclusive; }

 private:
  void TakeGamesInOrder();

  const Schedule schedule_;
  const std::optional<Sprt> sprt_;
  std::vector<bool> played_ = std::vector<bool>(schedule_.size());
  std::int64_t games_ = 0;
  std::int64_t moves_ = 0;
  std::vector<Scorecard> cards_;
  std::vector<std::vector<WinsAndLosses>> against_;

  std::map<std::int64_t, BriefResult> waiting_;  // By number.
  std::int64_t next_ = 0;
  RatedPairs rated_pairs_;
  SprtVerdict verdict_ = SprtVerdict::kInconclusive;
};

}  // namespace baghchal
