// The `rate` command.
#include <map>

#include "engine/system/file.h"
#include "engine/system/status_macros.h"
#include "protocol/os/output.h"
#include "protocol/os/signals.h"
#include "tuning/match/ladder_run.h"
#include "tuning/match/progress.h"
#include "tuning/match/run_folder.h"
#include "tuning/rating/format.h"

namespace baghchal {
namespace {

class RateCommand {
 public:
  RateCommand(const MatchRequest& request, std::optional<std::string> pgn_file, RunFolder folder,
              DialogueLog& log)
      : request_(request),
        pgn_file_(std::move(pgn_file)),
        folder_(std::move(folder)),
        run_(request, log, {.on_signal = [this] { EndBySignal(); }},
             [this](const GameResult& result) { KeepPgn(result); }) {}

  absl::Status Run() {
    RETURN_IF_ERROR(run_.Open());
    AnnounceResumption(games(), request_.settings.games_per_pairing);
    DeferSignals();
    if (const absl::Status played = Play(); !played.ok()) return folder_.StoppedBy(played, games());
    return Finish();
  }

 private:
  std::int64_t games() const { return run_.results().card().total.Games(); }

  absl::Status Play() {
    ProgressBar bar("Games");
    return run_.Play([&] {
      bar.Show(static_cast<double>(games()) / request_.settings.games_per_pairing,
               FormatRating(run_.results().Overall()));
      return WritePgn();
    });
  }

  void KeepPgn(const GameResult& result) {
    if (pgn_file_) pgns_[result.fixture.number] = result.pgn;
  }

  absl::Status WritePgn() const {
    std::string text;
    for (const auto& [number, pgn] : pgns_) text += pgn;
    return pgn_file_ ? OverwriteFile(*pgn_file_, text) : absl::OkStatus();
  }

  absl::Status Finish() {
    absl::Status finished = run_.Finish();
    finished.Update(WritePgn());
    RETURN_IF_ERROR(finished);
    if (games() > 0) PrintLine(run_.Summary(request_.json));
    PrintToStderr("The games are in " + run_.folder()->games_path().string());
    return absl::OkStatus();
  }

  void EndBySignal() {
    if (const absl::Status status = Finish(); !status.ok()) PrintError(status);
    folder_.EndBySignal();
  }

  const MatchRequest& request_;
  const std::optional<std::string> pgn_file_;
  const RunFolder folder_;
  std::map<std::int64_t, std::string> pgns_;  // By number.
  LadderRun run_;
};

}  // namespace

absl::Status RateEngine(const MatchRequest& request, const std::optional<std::string>& pgn_file,
                        DialogueLog& log) {
  ASSIGN_OR_RETURN(MatchRequest plan, PlanLadderRun(request, log));
  ASSIGN_OR_RETURN(RunFolder folder, RunFolder::Choose(request.folder));
  plan.folder = folder.path();
  return RateCommand(plan, pgn_file, std::move(folder), log).Run();
}

}  // namespace baghchal
