#include "tuning/match/standings.h"

namespace baghchal {

std::int64_t Standing::Forfeits() const {
  std::int64_t count = 0;
  for (const auto& [kind, times] : forfeits) count += times;
  return count;
}

Standings::Standings(const MatchSettings& settings)
    : schedule_(settings),
      sprt_(settings.sprt),
      engines_(settings.engines.size(),
               {.against = std::vector<WinsAndLosses>(settings.engines.size())}) {}

void Standings::Add(const GameResult& result) {
  const Fixture fixture = schedule_.At(result.number);
  const auto other_game = half_pairs_.extract(fixture.pair);
  ++games_;
  moves_ += result.moves_played;
  for (const Side side : {kGoats, kTigers}) {
    Standing& standing = engines_[fixture.engines[side]];
    const Outcome outcome = OutcomeFor(side, result.winner);
    standing.total.Add(outcome);
    standing.as_side[side].Add(outcome);
    standing.against[fixture.engines[Opponent(side)]].Add(outcome);
    if (outcome == Outcome::kLoss && !result.forfeit.empty()) ++standing.forfeits[result.forfeit];
    if (result.mistakes)
      standing.mistakes = standing.mistakes.value_or(0) + (*result.mistakes)[side];
    if (other_game) {
      const Outcome earlier = side == kTigers ? other_game.mapped() : Reversed(other_game.mapped());
      const int half_points = static_cast<int>(outcome) + static_cast<int>(earlier);
      ++standing.pairs[half_points];
      if (sprt_ && fixture.engines[side] == 0) untested_pairs_[fixture.pair] = half_points;
    }
  }
  if (!other_game) half_pairs_[fixture.pair] = OutcomeFor(kGoats, result.winner);
  AdvanceTest();
}

void Standings::AdvanceTest() {
  while (const auto pair = untested_pairs_.extract(next_to_test_)) {
    ++next_to_test_;
    ++tested_pairs_[pair.mapped()];
    if (verdict_ == SprtVerdict::kInconclusive) verdict_ = sprt_->Verdict(tested_pairs_);
  }
}

}  // namespace baghchal
