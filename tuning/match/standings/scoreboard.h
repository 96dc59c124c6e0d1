// The totals and the ratings of a set of engines, from the games of one match or of many.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tuning/match/standings/opening_watch.h"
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
  std::optional<Position> OnlyOpening() const { return openings_.OnlyOpening(); }

  // None of these counts the games of an engine that has never moved.
  const PairTally& PairsBetween(int lower, int higher) const;
  // An engine's pairs against all the others together.
  PairTally PairsOf(int engine) const;
  Pairings RatedPairings() const;
  Ratings Fit(const Anchors& anchors) const { return FitRatings(size(), RatedPairings(), anchors); }

  // The engines, best first. One with no rating comes before the rated engines if it leads them,
  // and otherwise after them. If it has not met them, its whole score decides.
  std::vector<int> Ranking(const Ratings& ratings) const;

 private:
  std::vector<EngineSpec> engines_;
  std::vector<Scorecard> cards_;
  std::int64_t games_ = 0;
  std::int64_t moves_ = 0;
  RatedPairs rated_pairs_;
  OpeningWatch openings_;
};

}  // namespace baghchal
