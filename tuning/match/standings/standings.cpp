#include "tuning/match/standings/standings.h"

namespace baghchal {

Standings::Standings(const MatchSettings& settings)
    : schedule_(settings),
      sprt_(settings.shard.count == 1 ? settings.sprt : std::nullopt),
      cards_(settings.engines.size()),
      against_(cards_.size(), std::vector<WinsAndLosses>(cards_.size())) {}

void Standings::Add(const GameResult& result) {
  const Fixture fixture = schedule_.At(result.number);
  played_[result.number] = true;
  ++games_;
  moves_ += result.moves_played;
  for (const Side side : {kGoats, kTigers}) {
    const int engine = fixture.engines[side];
    cards_[engine].Add(side, result);
    against_[engine][fixture.engines[Opponent(side)]].Add(OutcomeFor(side, result.winner));
  }
  waiting_.try_emplace(result.number, fixture, result);
  TakeGamesInOrder();
}

void Standings::TakeGamesInOrder() {
  for (; next_ < schedule_.size(); ++next_) {
    const auto game = waiting_.extract(next_);
    if (!game && schedule_.IsInShard(next_)) return;
    if (game && rated_pairs_.Add(game.mapped()) && sprt_ && !IsDecided())
      verdict_ = sprt_->Verdict(rated_pairs_.PairsOf(0));
  }
}

void Standings::Finish() {
  for (const auto& [number, game] : waiting_) rated_pairs_.Add(game);
  waiting_.clear();
}

}  // namespace baghchal
