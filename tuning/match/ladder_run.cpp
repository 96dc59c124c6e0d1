#include "tuning/match/ladder_run.h"

#include "engine/system/status_macros.h"
#include "protocol/os/progress_bar.h"
#include "protocol/os/ticker.h"
#include "tuning/match/referee/referee.h"
#include "tuning/match/standings/remarks.h"
#include "tuning/players/identify.h"
#include "tuning/players/level_player.h"

namespace baghchal {

// In a fixture, a level is numbered by its place in the ladder, and the engine comes after them.
absl::StatusOr<MatchRequest> PlanLadderRun(MatchRequest request, DialogueLog& log) {
  MatchSettings& settings = request.settings;
  settings.rules = {.move_limit = kLadderMoveLimit};
  settings.against_ladder = true;
  RETURN_IF_ERROR(IdentifyEngines(settings.engines, settings.rules, log));
  for (const RatedLevel& level : Ladder()) {
    settings.engines.insert(settings.engines.end() - 1,
                            {.name = level.name, .limits = {.nodes = kLadderNodes}});
  }
  return request;
}

LadderRun::LadderRun(MatchRequest request, DialogueLog& log, RunHost host,
                     std::function<void(const GameResult&)> on_result)
    : request_(std::move(request)),
      tables_(OpenRefereeTables(request_.tables, settings_.rules)),
      host_(std::move(host)),
      on_result_(std::move(on_result)),
      candidates_(MakePlayers(std::vector(request_.concurrency, engine_), settings_.rules, log)) {}

absl::Status LadderRun::Open() {
  if (!request_.folder) return absl::OkStatus();
  ASSIGN_OR_RETURN(folder_, MatchFolder::Open(*request_.folder, settings_, {}, tables_.get(),
                                              std::bind_front(&LadderRun::Record, this)));
  return absl::OkStatus();
}

// The opponents are chosen only between batches, so the games do not depend on the concurrency or
// on where a run was interrupted. The batches grow as the rating settles.
absl::Status LadderRun::Play(const std::function<absl::Status()>& after_batch) {
  const Ticker ticker(kStatusInterval, [this] {
    const auto lock = Lock();
    host_.on_tick();
  });
  const int total = settings_.games_per_pairing;
  for (int first = 0; first < total;) {
    const int end = std::min(first + std::max(first / 8 * 2, 2), total);
    host_.run_workers(std::min(end - first, request_.concurrency),
                      [&](int worker) { PlayUpTo(end, *candidates_[worker]); });
    const auto lock = Lock();
    RETURN_IF_ERROR(failure_);
    results_.RateUpTo(first = end);
    RETURN_IF_ERROR(after_batch());
    if (results_.card().IsHopeless()) break;
  }
  return absl::OkStatus();
}

void LadderRun::PlayUpTo(int end, Player& candidate) {
  for (auto lock = Lock(); failure_.ok() && next_number_ < end;) {
    const int number = next_number_++;
    if (!results_.Has(number)) failure_.Update(PlayOne(number, candidate, lock));
  }
}

// The lock is released while the game goes on.
absl::Status LadderRun::PlayOne(int number, Player& candidate, std::unique_lock<std::mutex>& lock) {
  const Side side = SideOfRatedEngine(number);
  const int opponent = results_.NextOpponent(side);
  lock.unlock();
  LevelPlayer level(Ladder()[opponent].level);
  std::array<Player*, 2> players = {&level, &level};
  players[side] = &candidate;
  const Fixture fixture = LadderFixture(number, static_cast<int>(Ladder().size()), opponent);
  const absl::StatusOr<GameResult> result =
      PlayGame(settings_, fixture, Game(Position(), settings_.rules), players, tables_.get());
  lock = Lock();
  RETURN_IF_ERROR(result.status());
  ReportForfeit(settings_, *result);
  if (folder_) RETURN_IF_ERROR(folder_->Append(*result));
  RETURN_IF_ERROR(Record(*result));
  host_.after_game();
  return absl::OkStatus();
}

absl::Status LadderRun::Record(const GameResult& result) {
  results_.Add(result);
  on_result_(result);
  return absl::OkStatus();
}

absl::Status LadderRun::Finish() {
  results_.RateUpTo(settings_.games_per_pairing);
  if (folder_) RETURN_IF_ERROR(folder_->RewriteGames());
  return CheckHasMoved(engine_.name, results_.card());
}

std::string LadderRun::Summary(bool as_json) const {
  return as_json ? results_.AsJsonText(engine_) : results_.AsText(engine_);
}

}  // namespace baghchal
