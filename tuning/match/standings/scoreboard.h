// The totals and the ratings of a set of engines, from the games of one match or of many.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tuning/match/standings/rated_pairs.h"
#include "tuning/match/standings/scorecard.h"
#include "tuning/rating/anchors.h"

namespace baghchal {

class Scoreboard {
 public:
  // Adds an engine, or with an `index` that is taken, describes that one anew.
  void SetEngine(int index, const EngineSpec& engine);
  // Adds a game to the totals. The games may come in any order.
  void Count(const GameResult& result);
  // As RatedPairs::Add.
  bool Rate(const BriefResult& game) { return rated_pairs_.Add(game); }

  const std::vector<EngineSpec>& engines() const { return engines_; }
  int size() const { return static_cast<int>(engines_.size()); }
  const Scorecard& of(int engine) const { return cards_[engine]; }
  std::int64_t games() const { return games_; }
  std::int64_t moves() const { return moves_; }
  std::int64_t repeated_games() const { return rated_pairs_.repeated_games(); }
  // The position that every game began at, unless that may be because only one round was played.
  std::optional<Position> OnlyOpening() const;

  // None of these counts the games of an engine that has never moved.
  const PairTally& PairsBetween(int lower, int higher) const;
  // An engine's pairs against all the others together.
  PairTally PairsOf(int engine) const;
  Pairings RatedPairings() const;
  Ratings Fit(const Anchors& anchors) const { return FitRatings(size(), RatedPairings(), anchors); }

  // The engines, best first. Those that have no rating go by their score, before the others if it
  // is above a half and otherwise after them.
  std::vector<int> Ranking(const Ratings& ratings) const;

 private:
  std::vector<EngineSpec> engines_;
  std::vector<Scorecard> cards_;
  std::int64_t games_ = 0;
  std::int64_t moves_ = 0;
  RatedPairs rated_pairs_;

  std::optional<Position> first_opening_;
  bool has_other_opening_ = false;
  bool has_second_round_ = false;
};

}  // namespace baghchal
