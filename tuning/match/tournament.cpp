#include "tuning/match/tournament.h"

#include <algorithm>

#include "messages/match.h"
#include "protocol/os/progress_bar.h"
#include "protocol/os/ticker.h"
#include "tuning/match/entrants.h"
#include "tuning/match/referee/referee.h"

namespace baghchal {

Tournament::Tournament(const MatchPlan& plan, ResultRecorder& recorder, DialogueLog& log,
                       RunHost host)
    : plan_(plan), log_(log), host_(std::move(host)), recorder_(recorder) {}

absl::Status Tournament::Play() {
  const Ticker ticker(kStatusInterval, [this] {
    const auto lock = Lock();
    is_paused_ = is_paused_ || host_.should_pause();
    host_.on_tick();
  });
  host_.run_workers(plan_.request.concurrency, [this](int) { PlayUntilDone(); });
  return failure_;
}

void Tournament::PlayUntilDone() {
  const Lineup players = MakePlayers(settings_.engines, settings_.rules, log_);
  while (const std::optional<Fixture> fixture = NextFixture()) {
    const absl::Status status = PlayOne(*fixture, players);
    host_.on_game(*fixture, nullptr);
    const auto lock = Lock();
    failure_.Update(status);
  }
}

std::optional<Fixture> Tournament::NextFixture() {
  const auto lock = Lock();
  if (!failure_.ok() || is_paused_ || standings_.IsDecided() || standings_.IsExhausted())
    return std::nullopt;
  while (next_number_ < schedule_.size()) {
    const Fixture fixture = schedule_.At(next_number_++);
    if (!standings_.IsLeft(fixture) || SitsOut(fixture.engines[kGoats]) ||
        SitsOut(fixture.engines[kTigers]))
      continue;
    const std::int64_t openings = std::ssize(plan_.openings);
    if (openings > 1 && fixture.round >= openings && !std::exchange(has_restarted_book_, true))
      PrintNote(msg::book_starts_again(WithCommas(openings)));
    return fixture;
  }
  return std::nullopt;
}

bool Tournament::SitsOut(int engine) const {
  return standings_.board().of(engine).IsHopeless() ||
         absent_.contains(settings_.engines[engine].name);
}

absl::Status Tournament::PlayOne(const Fixture& fixture, const Lineup& players) {
  const auto [goats, tigers] = fixture.engines;
  const Game& opening = plan_.openings[fixture.round % plan_.openings.size()];
  const absl::StatusOr<GameResult> result = PlayGame(
      settings_, fixture, opening, {players[goats].get(), players[tigers].get()},
      plan_.tables.get(), [&](const GameRecord& record) { host_.on_game(fixture, &record); });
  const auto lock = Lock();
  if (result.ok()) return Record(*result);

  // The referee starts the goats' engine first, so if that runs, the other one has failed.
  const int culprit = players[goats]->is_running() ? tigers : goats;
  if (!CanGoOnWithout(settings_, culprit) || !log_.status().ok()) return result.status();
  if (absent_.insert(settings_.engines[culprit].name).second)
    PrintWarning(msg::engine_sits_out(result.status()));
  return absl::OkStatus();
}

absl::Status Tournament::Record(const GameResult& result) {
  const bool had_repeats = standings_.board().repeated_games() > 0;
  RETURN_IF_ERROR(recorder_.Add(result));
  ReportForfeit(settings_, result);
  if (!had_repeats && standings_.board().repeated_games() > 0) PrintWarning(msg::game_repeated());
  host_.after_game();
  return absl::OkStatus();
}

}  // namespace baghchal
