// The running totals of a match.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "tuning/match/rated_pairs.h"
#include "tuning/match/scorecard.h"

namespace baghchal {

// The evidence is taken in the order of the schedule. So it does not depend on the order in which
// games end, or shards are merged.
class Standings {
 public:
  explicit Standings(const MatchSettings& settings);

  // Each game must be added only once.
  void Add(const GameResult& result);
  // Also takes the games that wait for an earlier one, which will now not come.
  void Finish();

  std::int64_t games() const { return games_; }
  std::int64_t moves() const { return moves_; }
  const Scorecard& of(std::size_t engine) const { return cards_[engine]; }
  const std::vector<WinsAndLosses>& against(std::size_t engine) const { return against_[engine]; }
  const RatedPairs& evidence() const { return evidence_; }
  // The first verdict reached. A shard has only some of the games, and so reaches none.
  SprtVerdict verdict() const { return verdict_; }

 private:
  void TakeGamesInOrder();

  const Schedule schedule_;
  const std::optional<Sprt> sprt_;
  std::int64_t games_ = 0;
  std::int64_t moves_ = 0;
  std::vector<Scorecard> cards_;
  std::vector<std::vector<WinsAndLosses>> against_;

  std::map<std::int64_t, BriefResult> waiting_;  // By number.
  std::int64_t next_ = 0;
  RatedPairs evidence_;
  SprtVerdict verdict_ = SprtVerdict::kInconclusive;
};

}  // namespace baghchal
