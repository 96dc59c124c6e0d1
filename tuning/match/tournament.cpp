#include "tuning/match/tournament.h"

#include <algorithm>
#include <deque>
#include <mutex>

#include "engine/system/parallel.h"
#include "protocol/os/output.h"
#include "protocol/os/progress_bar.h"
#include "tuning/match/referee.h"
#include "tuning/match/summary.h"
#include "tuning/players/line_up.h"
#include "tuning/players/program_player.h"
#include "tuning/rating/format.h"

namespace baghchal {
namespace {

class Tournament {
 public:
  Tournament(const Manifest& manifest, const std::vector<Game>& openings, const Tablebase* tables,
             DialogueLog& log, ResultRecorder& scorer)
      : settings_(manifest.settings),
        line_up_{settings_.engines, manifest.engines},
        openings_(openings),
        tables_(tables),
        log_(log),
        scorer_(scorer) {}

  absl::Status Play(int concurrency) {
    if (standings_.games() > 0)
      PrintToStderr(absl::StrCat("Resuming after ", standings_.games(), " of ", total_, " games."));
    if (IsDecided()) PrintToStderr("The SPRT has its verdict, so no more games are played.");
    if (settings_.renews_margin)
      PrintToStderr("This match began with the whole margin for each move, and keeps that rule.");
    ParallelFor(concurrency, concurrency, [&](int, int) { PlayGames(); });
    return failure_;
  }

 private:
  bool IsDecided() const { return standings_.verdict() != SprtVerdict::kInconclusive; }

  void PlayGames() {
    std::deque<ProgramPlayer> players = line_up_.MakePlayers(settings_.rules, log_);
    while (const std::optional<Fixture> fixture = NextFixture()) {
      const Game& opening = openings_[fixture->round % openings_.size()];
      const absl::StatusOr<GameResult> result = PlayGame(
          settings_, *fixture, opening,
          {&players[fixture->engines[kGoats]], &players[fixture->engines[kTigers]]}, tables_);
      const std::lock_guard lock(mutex_);
      failure_.Update(result.status());
      if (result.ok()) Record(*fixture, *result);
    }
  }

  std::optional<Fixture> NextFixture() {
    const std::lock_guard lock(mutex_);
    while (!IsDecided() && failure_.ok() && next_ < schedule_.size()) {
      const Fixture fixture = schedule_.At(next_++);
      if (schedule_.IsInShard(fixture) && !scorer_.Has(fixture.number)) return fixture;
    }
    return std::nullopt;
  }

  void Record(const Fixture& fixture, const GameResult& result) {
    // After a failed write the record may end in half a line, which nothing must follow.
    if (!failure_.ok()) return;
    const bool had_repeats = standings_.evidence().repeated_games() > 0;
    failure_ = scorer_.Add(result);
    ReportForfeit(settings_, fixture, result);
    if (!had_repeats && standings_.evidence().repeated_games() > 0) {
      PrintToStderr(
          "warning: a game has repeated an earlier one move for move, and is no evidence. Engines "
          "that use no chance need an opening for each pair of games.");
    }
    ShowProgress();
  }

  void ShowProgress() {
    // A log gets ten lines, however short the match. An SPRT may end long before its last game.
    const std::int64_t games_per_line =
        std::clamp<std::int64_t>(total_ / 10, 1, settings_.sprt ? 100 : kMaxGames);
    if (!bar_.on_terminal() && standings_.games() % games_per_line != 0) return;
    std::string state = absl::StrCat(standings_.games(), "/", total_, "  ",
                                     FormatWinsAndLosses(standings_.of(0).total));
    const Pentanomial pairs = standings_.evidence().PairsOf(0);
    if (settings_.engines.size() == 2) state += "  Elo " + FormatEloDifference(Elo(pairs));
    if (settings_.sprt) state += "  " + FormatLikelihoodRatio(*settings_.sprt, pairs);
    if (!bar_.on_terminal()) return PrintToStderr("Games " + state);
    bar_.Show(static_cast<double>(standings_.games()) / static_cast<double>(total_), state);
  }

  const MatchSettings& settings_;
  const LineUp line_up_;
  const std::vector<Game>& openings_;
  const Tablebase* const tables_;
  DialogueLog& log_;
  const Schedule schedule_{settings_};
  const std::int64_t total_ = schedule_.GamesInShard();

  std::mutex mutex_;
  ResultRecorder& scorer_;
  const Standings& standings_ = scorer_.standings();
  std::int64_t next_ = 0;
  absl::Status failure_;
  ProgressBar bar_{"Games"};
};

}  // namespace

absl::Status PlayTournament(const Manifest& manifest, const std::vector<Game>& openings,
                            const Tablebase* tables, int concurrency, DialogueLog& log,
                            ResultRecorder& scorer) {
  return Tournament(manifest, openings, tables, log, scorer).Play(concurrency);
}

}  // namespace baghchal
