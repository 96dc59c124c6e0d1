// Counts each finished game once, and saves it if the match has a folder.
#pragma once

#include "engine/system/status_macros.h"
#include "protocol/os/output.h"
#include "tuning/match/commands.h"
#include "tuning/match/folder/folder.h"
#include "tuning/match/standings/summary.h"

namespace baghchal {

class ResultRecorder {
 public:
  // `on_result` gets each game that is counted, those that the folder has already too.
  explicit ResultRecorder(const MatchRequest& request,
                          std::function<void(const GameResult&)> on_result = {})
      : request_(request), on_result_(std::move(on_result)) {}

  // Opens the request's folder, if it names one, and counts the games that are already there.
  absl::Status Open(const std::vector<Game>& openings, const Tablebase* tables) {
    const MatchSettings& settings = request_.settings;
    ASSIGN_OR_RETURN(anchors_, ParseAnchors(request_.anchors, NamesOf(settings.engines)));
    if (!request_.folder) return absl::OkStatus();
    ASSIGN_OR_RETURN(folder_, MatchFolder::Open(*request_.folder, settings, openings, tables,
                                                std::bind_front(&ResultRecorder::Add, this)));
    return absl::OkStatus();
  }

  absl::Status Add(const GameResult& result) {
    if (standings_.Has(result.fixture.number)) return absl::OkStatus();
    if (folder_) RETURN_IF_ERROR(folder_->Append(result));
    standings_.Add(result);
    if (on_result_) on_result_(result);
    return absl::OkStatus();
  }

  // No game may be added after one of these two.
  absl::Status Finish() {
    standings_.Finish();
    return folder_ ? folder_->RewriteGames() : absl::OkStatus();
  }
  absl::Status FinishAndPrint() {
    absl::Status finished = Finish();
    PrintLine(Summary(request_.json));
    if (folder_ && finished.ok())
      PrintToStderr("The games are in " + folder_->games_path().string());
    return finished;
  }

  std::string Summary(bool as_json) const {
    if (as_json) return SummaryAsJson(request_.settings, standings_, anchors_);
    return SummaryAsText(request_.settings, standings_, anchors_);
  }
  const Standings& standings() const { return standings_; }

 private:
  const MatchRequest& request_;
  const std::function<void(const GameResult&)> on_result_;
  Standings standings_{request_.settings};
  Anchors anchors_;
  std::optional<MatchFolder> folder_;
};

}  // namespace baghchal
