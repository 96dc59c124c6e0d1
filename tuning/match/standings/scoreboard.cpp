#include "tuning/match/standings/scoreboard.h"

#include <algorithm>
#include <numeric>

#include "engine/rules/symmetry.h"

namespace baghchal {

void Scoreboard::SetEngine(int index, const EngineSpec& engine) {
  engines_.resize(std::max(size(), index + 1));
  cards_.resize(engines_.size());
  engines_[index] = engine;
}

void Scoreboard::Count(const GameResult& result) {
  ++games_;
  moves_ += result.moves_played;
  for (const Side side : {kGoats, kTigers}) cards_[result.fixture.engines[side]].Add(side, result);
  if (!result.record) return;
  if (!first_opening_) first_opening_ = result.Opening();
  has_other_opening_ |= LeastIdentity(result.Opening()) != LeastIdentity(*first_opening_);
  has_second_round_ |= result.fixture.round > 0;
}

std::optional<Position> Scoreboard::OnlyOpening() const {
  const bool is_meant = has_second_round_ || first_opening_ == Position();
  return is_meant && !has_other_opening_ ? first_opening_ : std::nullopt;
}

const PairTally& Scoreboard::PairsBetween(int lower, int higher) const {
  static const PairTally kNone;
  const auto entry = rated_pairs_.pairings().find({lower, higher});
  const bool counts = !cards_[lower].HasNeverMoved() && !cards_[higher].HasNeverMoved();
  return counts && entry != rated_pairs_.pairings().end() ? entry->second : kNone;
}

PairTally Scoreboard::PairsOf(int engine) const {
  PairTally sum;
  for (const auto& [opponent, record] : cards_[engine].by_opponent) {
    const auto [lower, higher] = std::minmax({engine, opponent});
    for (const auto& [opening, counts] : PairsBetween(lower, higher).by_opening()) {
      for (int half_points = 0; half_points <= 4; ++half_points) {
        for (int pair = 0; pair < counts[half_points]; ++pair)
          sum.Add(opening, engine == lower ? half_points : 4 - half_points);
      }
    }
  }
  return sum;
}

Pairings Scoreboard::RatedPairings() const {
  Pairings pairings = rated_pairs_.pairings();
  std::erase_if(pairings, [&](const auto& entry) {
    return PairsBetween(entry.first.first, entry.first.second).pairs() == 0;
  });
  return pairings;
}

std::vector<int> Scoreboard::Ranking(const Ratings& ratings) const {
  std::vector<int> ranking(engines_.size());
  std::iota(ranking.begin(), ranking.end(), 0);
  std::ranges::stable_sort(ranking, std::greater(), [&](int engine) {
    const double score = cards_[engine].total.Score();
    if (ratings[engine]) return std::pair(0, ratings[engine]->value);
    return std::pair(score > 0.5 ? 1 : -1, score);
  });
  return ranking;
}

}  // namespace baghchal
