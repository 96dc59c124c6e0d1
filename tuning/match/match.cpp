// Runs a match to its end, and takes up the changes that are made to its config file meanwhile.
#include <filesystem>

#include "absl/strings/str_join.h"
#include "messages/match.h"
#include "protocol/os/signals.h"
#include "tuning/match/config_file.h"
#include "tuning/match/progress.h"
#include "tuning/match/report/live_report.h"
#include "tuning/match/run_folder.h"
#include "tuning/match/standings/remarks.h"
#include "tuning/match/tournament.h"

namespace baghchal {
namespace {

// They need not exist yet.
bool AreSameFolder(const std::string& first, const std::string& second) {
  std::error_code ignored;
  return std::filesystem::relative(std::filesystem::absolute(first, ignored),
                                   std::filesystem::absolute(second, ignored), ignored) == ".";
}

class MatchRun {
 public:
  MatchRun(MatchPlan plan, RunFolder folder, LiveReport* report, DialogueLog& log)
      : plan_(std::move(plan)), folder_(std::move(folder)), report_(report), log_(log) {
    plan_.request.folder = folder_.path();
  }

  // Plays until the match is over or its config file changes. Returns whether it is over.
  absl::StatusOr<bool> Play(FileWatch& config) {
    ResultRecorder recorder(plan_.request);
    RETURN_IF_ERROR(recorder.Open(plan_.openings, plan_.tables.get()));
    if (report_ != nullptr)
      RETURN_IF_ERROR(report_->Follow(folder_.path(), plan_.request.tables, plan_.request.anchors));
    MatchProgress progress(plan_.request.settings, recorder.standings());
    Tournament tournament(plan_, recorder, log_, HostFor(recorder, progress, config));
    DeferSignals();
    const absl::Status played = tournament.Play();
    if (report_ != nullptr) report_->Pause();
    if (played.ok() && tournament.was_paused()) return false;

    const Scoreboard& board = recorder.standings().board();
    if (!played.ok()) {
      FinishReport().IgnoreError();  // The first failure is the one to tell.
      return folder_.StoppedBy(played, board.games());
    }
    RETURN_IF_ERROR(recorder.FinishAndPrint());
    RETURN_IF_ERROR(FinishReport());
    RETURN_IF_ERROR(CheckAllHaveMoved(board));
    if (tournament.absent().empty()) return true;
    return folder_.StoppedBy(
        msg::engines_absent(Printable(absl::StrJoin(tournament.absent(), ", "), 1000)),
        board.games());
  }

  // A faulty change must not cost the others their games, so it is only a warning.
  void Replan(const RequestReader& read_again) {
    absl::StatusOr<MatchRequest> request = read_again();
    if (request.ok()) request->folder = folder_.path();
    absl::StatusOr<MatchPlan> plan = request.ok() ? PlanMatch(*request, log_) : request.status();
    if (!plan.ok()) return PrintWarning(msg::config_change_refused(plan.status()));
    plan_ = *std::move(plan);
  }

 private:
  RunHost HostFor(ResultRecorder& recorder, MatchProgress& progress, FileWatch& config) {
    const auto on_game = [this](const Fixture& fixture, const GameRecord* record) {
      if (report_ != nullptr) report_->ShowGame(fixture.number, record);
    };
    const auto should_pause = [this, &config] {
      if (!config.HasChanged()) return false;
      PrintNote(msg::config_changed(Printable(*plan_.request.config)));
      return true;
    };
    const auto on_signal = [this, &recorder] {
      absl::Status status = recorder.FinishAndPrint();
      status.Update(FinishReport());
      if (!status.ok()) PrintError(status);
      folder_.EndBySignal();
    };
    return {.on_game = on_game,
            .after_game = [&progress] { progress.AfterGame(); },
            .on_tick = [&progress] { progress.Redraw(); },
            .should_pause = should_pause,
            .on_signal = on_signal};
  }

  absl::Status FinishReport() { return report_ != nullptr ? report_->Finish() : absl::OkStatus(); }

  MatchPlan plan_;
  const RunFolder folder_;
  LiveReport* const report_;
  DialogueLog& log_;
};

}  // namespace

absl::Status RunMatch(const MatchRequest& request, const RequestReader& read_again,
                      DialogueLog& log) {
  FileWatch config(request.config);
  ASSIGN_OR_RETURN(MatchPlan plan, PlanMatch(request, log));
  std::optional<LiveReport> report;
  if (request.report) {
    if (request.folder && AreSameFolder(*request.folder, *request.report))
      return msg::report_in_match_folder();
    ASSIGN_OR_RETURN(ReportFolder pages, ReportFolder::Claim(*request.report));
    report.emplace(std::move(pages));
  }
  ASSIGN_OR_RETURN(RunFolder folder, RunFolder::Choose(request.folder));
  MatchRun run(std::move(plan), std::move(folder), report ? &*report : nullptr, log);
  while (true) {
    ASSIGN_OR_RETURN(const bool is_over, run.Play(config));
    if (is_over) return absl::OkStatus();
    run.Replan(read_again);
  }
}

}  // namespace baghchal
