#include "tuning/match/standings/standings.h"

#include <algorithm>

namespace baghchal {

Standings::Standings(const MatchSettings& settings)
    : schedule_(settings),
      sprt_(settings.shard.count == 1 ? settings.sprt : std::nullopt),
      runs_to_verdict_(settings.RunsToVerdict()) {
  for (const EngineSpec& engine : settings.engines) board_.SetEngine(board_.size(), engine);
}

void Standings::Add(const GameResult& result) {
  played_[result.fixture.number] = true;
  board_.Count(result);
  waiting_.try_emplace(result.fixture.number, result);
  TakeGamesInOrder();
}

bool Standings::IsLeft(const Fixture& fixture) const {
  const auto is_withdrawn = [&](int engine) { return board_.engines()[engine].is_withdrawn; };
  return !Has(fixture.number) && schedule_.IsInShard(fixture) &&
         std::ranges::none_of(fixture.engines, is_withdrawn);
}

std::int64_t Standings::GamesLeft() const {
  std::int64_t games = 0;
  for (std::int64_t number = next_; number < schedule_.size(); ++number)
    games += IsLeft(schedule_.At(number)) ? 1 : 0;
  return games;
}

void Standings::TakeGamesInOrder() {
  for (; next_ < schedule_.size(); ++next_) {
    const auto game = waiting_.extract(next_);
    if (!game && schedule_.IsInShard(schedule_.At(next_))) return;
    if (game && board_.Rate(game.mapped()) && sprt_ && !IsDecided())
      verdict_ = sprt_->Verdict(board_.PairsBetween(0, 1).Evidence());
    if (runs_to_verdict_ && next_ == next_check_) CheckEvidence();
  }
}

// Between two checks the games grow by a quarter. With fresh openings, so does the evidence.
void Standings::CheckEvidence() {
  constexpr double kLeastGrowth = 1.02;
  const double pairs = board_.PairsBetween(0, 1).EffectivePairs();
  is_exhausted_ |= pairs < kLeastGrowth * pairs_at_last_check_;
  pairs_at_last_check_ = pairs;
  next_check_ += next_check_ / 4;
}

void Standings::Finish() {
  for (const auto& [number, game] : waiting_) board_.Rate(game);
  waiting_.clear();
}

}  // namespace baghchal
