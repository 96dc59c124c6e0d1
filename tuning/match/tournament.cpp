// Plays the games of a match, several at once, and shows the progress.
#include <algorithm>
#include <deque>
#include <mutex>

#include "engine/system/parallel.h"
#include "engine/system/random.h"
#include "engine/system/status_macros.h"
#include "messages/match.h"
#include "protocol/os/output.h"
#include "protocol/os/progress_bar.h"
#include "tuning/match/commands.h"
#include "tuning/match/referee/referee.h"
#include "tuning/match/result_recorder.h"
#include "tuning/match/schedule/openings.h"
#include "tuning/match/standings/summary.h"
#include "tuning/players/identify.h"
#include "tuning/players/program_player.h"
#include "tuning/rating/format.h"

namespace baghchal {
namespace {

class Tournament {
 public:
  Tournament(const MatchSettings& settings, const std::vector<Game>& openings,
             const Tablebase* tables, DialogueLog& log, ResultRecorder& recorder)
      : settings_(settings), openings_(openings), tables_(tables), log_(log), recorder_(recorder) {}

  absl::Status Play(int concurrency) {
    if (standings_.games() > 0)
      PrintToStderr(absl::StrCat("Resuming after ", standings_.games(), " of ", total_, " games."));
    if (standings_.IsDecided())
      PrintToStderr("The SPRT has its verdict, so no more games are played.");
    std::vector<std::deque<ProgramPlayer>> players(concurrency);  // By thread, then engine.
    for (auto& own : players) own = MakePlayers(settings_.engines, settings_.rules, log_);
    return TryParallelFor(static_cast<int>(schedule_.size()), concurrency,
                          [&](int number, int thread) {
                            return IsWanted(number) ? PlayOne(schedule_.At(number), players[thread])
                                                    : absl::OkStatus();
                          });
  }

 private:
  bool IsWanted(int number) {
    const std::lock_guard lock(mutex_);
    return !standings_.IsDecided() && schedule_.IsInShard(number) && !standings_.Has(number);
  }

  absl::Status PlayOne(const Fixture& fixture, std::deque<ProgramPlayer>& players) {
    const auto [goats, tigers] = fixture.engines;
    const Game& opening = openings_[fixture.round % openings_.size()];
    ASSIGN_OR_RETURN(
        const GameResult result,
        PlayGame(settings_, fixture, opening, {&players[goats], &players[tigers]}, tables_));
    const std::lock_guard lock(mutex_);
    // After a failed write the record may end in half a line, which nothing must follow.
    RETURN_IF_ERROR(write_status_);
    const bool had_repeats = standings_.rated_pairs().repeated_games() > 0;
    write_status_ = recorder_.Add(result);
    ReportForfeit(settings_, fixture, result);
    if (!had_repeats && standings_.rated_pairs().repeated_games() > 0)
      PrintWarning(msg::game_repeated());
    ShowProgress();
    return write_status_;
  }

  void ShowProgress() {
    // Without a terminal, print about ten lines in all. An SPRT may end long before its last game,
    // so it gets a line at least every 100 games.
    const std::int64_t games_per_line =
        std::clamp<std::int64_t>(total_ / 10, 1, settings_.sprt ? 100 : kMaxGames);
    if (!bar_.on_terminal() && standings_.games() % games_per_line != 0) return;
    std::string state = absl::StrCat(standings_.games(), "/", total_, "  ",
                                     FormatWinsAndLosses(standings_.of(0).total));
    const Pentanomial pairs = standings_.rated_pairs().PairsOf(0);
    if (settings_.engines.size() == 2) state += "  Elo " + FormatEloDifference(Elo(pairs));
    if (settings_.sprt) state += "  " + FormatLikelihoodRatio(*settings_.sprt, pairs);
    if (!bar_.on_terminal()) return PrintToStderr("Games " + state);
    bar_.Show(static_cast<double>(standings_.games()) / static_cast<double>(total_), state);
  }

  const MatchSettings& settings_;
  const std::vector<Game>& openings_;
  const Tablebase* const tables_;
  DialogueLog& log_;
  const Schedule schedule_{settings_};
  const std::int64_t total_ = schedule_.GamesInShard();

  std::mutex mutex_;
  ResultRecorder& recorder_;
  const Standings& standings_ = recorder_.standings();
  absl::Status write_status_;
  ProgressBar bar_{"Games"};
};

// The openings in the order of the rounds. It also sets their checksum in the settings. Without
// --openings, a resumed match uses its folder's copy.
absl::StatusOr<std::vector<Game>> ChooseOpenings(MatchRequest& request) {
  MatchSettings& settings = request.settings;
  if (request.openings.empty() && request.folder && StoredMatch::IsIn(*request.folder)) {
    ASSIGN_OR_RETURN(const StoredMatch stored, StoredMatch::Read(*request.folder));
    ASSIGN_OR_RETURN(std::vector<Game> own, stored.Openings());
    settings.openings_checksum = stored.settings().openings_checksum;
    if (!own.empty()) return own;
  }
  ASSIGN_OR_RETURN(std::vector<Game> openings, LoadOpenings(request.openings, settings.rules));
  settings.openings_checksum = ChecksumOf(openings);
  Random(settings.seed).Shuffle(openings);
  return openings;
}

}  // namespace

absl::Status RunMatch(MatchRequest request, DialogueLog& log) {
  MatchSettings& settings = request.settings;
  ASSIGN_OR_RETURN(const std::vector<Game> openings, ChooseOpenings(request));
  const auto tables = OpenRefereeTables(request.tables, settings.rules, settings.adjudicate);
  if (settings.adjudicate && !tables) return msg::adjudication_needs_tables();
  RETURN_IF_ERROR(IdentifyEngines(settings.engines, settings.rules, log));
  ResultRecorder recorder(request);
  RETURN_IF_ERROR(recorder.Open(openings, tables.get()));

  absl::Status played =
      Tournament(settings, openings, tables.get(), log, recorder).Play(request.concurrency);
  if (played.ok()) return recorder.Finish();
  const std::int64_t games = recorder.standings().games();
  if (request.folder) return msg::match_stopped(played, Counted(games, "game"));
  // Nothing is saved, so the summary is all that remains of these games.
  if (games > 0) RETURN_IF_ERROR(recorder.Finish());
  return played;
}

}  // namespace baghchal
