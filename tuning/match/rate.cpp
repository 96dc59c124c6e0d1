// Rates one engine by playing it against the levels that are near its strength.
#include <deque>
#include <mutex>

#include "engine/system/file.h"
#include "engine/system/parallel.h"
#include "engine/system/status_macros.h"
#include "protocol/os/output.h"
#include "protocol/os/progress_bar.h"
#include "protocol/os/signals.h"
#include "protocol/os/ticker.h"
#include "tuning/match/commands.h"
#include "tuning/match/folder/folder.h"
#include "tuning/match/ladder_results.h"
#include "tuning/match/progress.h"
#include "tuning/match/referee/referee.h"
#include "tuning/match/run_folder.h"
#include "tuning/match/standings/remarks.h"
#include "tuning/players/identify.h"
#include "tuning/players/level_player.h"
#include "tuning/players/program_player.h"
#include "tuning/rating/format.h"

namespace baghchal {
namespace {

// In a fixture, a level is numbered by its place in the ladder, and the engine comes after them.
MatchSettings AgainstLadder(MatchSettings settings) {
  std::vector<EngineSpec> levels;
  for (const RatedLevel& level : Ladder())
    levels.push_back({.name = level.name, .limits = {.nodes = kLadderNodes}});
  settings.engines.insert(settings.engines.begin(), levels.begin(), levels.end());
  settings.against_ladder = true;
  return settings;
}

class RatingRun {
 public:
  RatingRun(const MatchRequest& request, std::optional<std::string> pgn_file, RunFolder folder,
            DialogueLog& log)
      : request_(request), pgn_file_(std::move(pgn_file)), run_folder_(std::move(folder)) {
    while (std::ssize(candidates_) < request.concurrency)
      candidates_.emplace_back(engine_, settings_.rules, log);
  }

  absl::Status Run() {
    ASSIGN_OR_RETURN(folder_, MatchFolder::Open(run_folder_.path(), settings_, {}, tables_.get(),
                                                std::bind_front(&RatingRun::Record, this)));
    AnnounceResumption(games(), settings_.games_per_pairing);
    DeferSignals();
    if (const absl::Status played = PlayBatches(); !played.ok())
      return run_folder_.StoppedBy(played, games());
    return Finish();
  }

 private:
  std::int64_t games() const { return results_.card().total.Games(); }

  // The opponents are chosen only between batches, so the games do not depend on the concurrency or
  // on where a run was interrupted. The batches grow as the rating settles.
  absl::Status PlayBatches() {
    const Ticker ticker(kStatusInterval, [this] { Lock(); });
    const int total = settings_.games_per_pairing;
    ProgressBar bar("Games");
    for (int first = 0; first < total;) {
      const int end = std::min(first + std::max(first / 8 * 2, 2), total);
      RETURN_IF_ERROR(TryParallelFor(end - first, request_.concurrency, [&](int index, int thread) {
        return Play(first + index, candidates_[thread]);
      }));
      const auto lock = Lock();
      results_.RateUpTo(first = end);
      RETURN_IF_ERROR(WritePgn());
      if (results_.card().IsHopeless()) break;
      bar.Show(static_cast<double>(games()) / total, FormatRating(results_.Overall()));
    }
    return absl::OkStatus();
  }

  absl::Status Play(int number, Player& candidate) {
    const Side side = SideOfRatedEngine(number);
    auto lock = Lock();
    if (results_.Has(number)) return absl::OkStatus();
    const int opponent = results_.NextOpponent(side);
    lock.unlock();

    LevelPlayer level(Ladder()[opponent].level);
    std::array<Player*, 2> players = {&level, &level};
    players[side] = &candidate;
    const Fixture fixture = LadderFixture(number, static_cast<int>(Ladder().size()), opponent);
    ASSIGN_OR_RETURN(
        const GameResult result,
        PlayGame(settings_, fixture, Game(Position(), settings_.rules), players, tables_.get()));
    lock = Lock();
    ReportForfeit(settings_, result);
    RETURN_IF_ERROR(folder_->Append(result));
    return Record(result);
  }

  absl::Status Record(const GameResult& result) {
    results_.Add(result);
    if (pgn_file_) pgns_[result.fixture.number] = result.pgn;
    return absl::OkStatus();
  }

  absl::Status WritePgn() const {
    std::string text;
    for (const auto& [number, pgn] : pgns_) text += pgn;
    return pgn_file_ ? OverwriteFile(*pgn_file_, text) : absl::OkStatus();
  }

  absl::Status Finish() {
    results_.RateUpTo(settings_.games_per_pairing);
    RETURN_IF_ERROR(folder_->RewriteGames());
    RETURN_IF_ERROR(WritePgn());
    RETURN_IF_ERROR(CheckHasMoved(engine_.name, results_.card()));
    if (games() > 0)
      PrintLine(request_.json ? results_.AsJsonText(engine_) : results_.AsText(engine_));
    PrintToStderr("The games are in " + folder_->games_path().string());
    return absl::OkStatus();
  }

  // It does not return after a signal. See Tournament::Lock.
  std::unique_lock<std::mutex> Lock() {
    std::unique_lock lock(mutex_);
    if (WasSignalled()) {
      if (const absl::Status status = Finish(); !status.ok()) PrintError(status);
      run_folder_.EndBySignal();
    }
    return lock;
  }

  const MatchRequest& request_;
  const MatchSettings settings_ = AgainstLadder(request_.settings);
  const EngineSpec& engine_ = settings_.engines.back();
  const std::shared_ptr<const Tablebase> tables_ =
      OpenRefereeTables(request_.tables, settings_.rules);
  const std::optional<std::string> pgn_file_;
  const RunFolder run_folder_;
  std::deque<ProgramPlayer> candidates_;  // A copy of the engine for each thread.

  std::mutex mutex_;
  std::optional<MatchFolder> folder_;
  LadderResults results_;
  std::map<std::int64_t, std::string> pgns_;  // By number.
};

}  // namespace

absl::Status RateEngine(MatchRequest request, const std::optional<std::string>& pgn_file,
                        DialogueLog& log) {
  MatchSettings& settings = request.settings;
  settings.rules = {.move_limit = kLadderMoveLimit};
  RETURN_IF_ERROR(IdentifyEngines(settings.engines, settings.rules, log));
  ASSIGN_OR_RETURN(RunFolder folder, RunFolder::Choose(request.folder));
  return RatingRun(request, pgn_file, std::move(folder), log).Run();
}

}  // namespace baghchal
