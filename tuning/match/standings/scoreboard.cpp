#include "tuning/match/standings/scoreboard.h"

#include <algorithm>
#include <numeric>

namespace baghchal {
namespace {

const PairTally kNoPairs;

}  // namespace

void Scoreboard::SetEngine(int index, const EngineSpec& engine) {
  engines_.resize(std::max(size(), index + 1));
  cards_.resize(engines_.size());
  engines_[index] = engine;
}

void Scoreboard::Count(const GameResult& result) {
  ++games_;
  moves_ += result.moves_played;
  for (const Side side : {kGoats, kTigers}) cards_[result.fixture.engines[side]].Add(side, result);
  openings_.Add(result);
}

const PairTally& Scoreboard::PairsBetween(int lower, int higher) const {
  const auto entry = rated_pairs_.pairings().find({lower, higher});
  const bool counts = !cards_[lower].HasNeverMoved() && !cards_[higher].HasNeverMoved();
  return counts && entry != rated_pairs_.pairings().end() ? entry->second : kNoPairs;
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
    if (ratings[engine]) return std::pair(0, ratings[engine]->value);
    const Scorecard& card = cards_[engine];
    std::int64_t lead = 0;
    for (int other = 0; other < size(); ++other)
      lead += ratings[other] ? card.Against(other).Lead() : 0;
    return std::pair((lead != 0 ? lead : card.total.Lead()) > 0 ? 1 : -1, card.total.Score());
  });
  return ranking;
}

}  // namespace baghchal
