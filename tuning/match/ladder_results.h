// One engine's games against the levels, and the rating that they give it.
#pragma once

#include <array>
#include <map>
#include <string>

#include "tuning/match/standings/rated_pairs.h"
#include "tuning/match/standings/scorecard.h"
#include "tuning/rating/ladder.h"

namespace baghchal {

class LadderResults {
 public:
  // Counts the game, unless it has been added before. It is not yet rated.
  void Add(const GameResult& result);
  bool Has(std::int64_t number) const { return games_.contains(number); }
  // Rates the games whose numbers are below `end`, in order.
  void RateUpTo(std::int64_t end);

  const Scorecard& card() const { return card_; }
  // The level that suits the rating so far, as an index into Ladder().
  int NextOpponent(Side side) const { return ratings_[side].NextOpponent(); }
  Estimate Overall() const;

  std::string AsText(const EngineSpec& engine) const;
  std::string AsJsonText(const EngineSpec& engine) const;

 private:
  Scorecard card_;
  std::map<std::int64_t, BriefResult> games_;  // By number.
  std::int64_t first_unrated_ = 0;
  std::array<LadderRating, 2> ratings_ = {LadderRating(kGoats), LadderRating(kTigers)};
  RepeatFinder repeat_finder_;
};

}  // namespace baghchal
