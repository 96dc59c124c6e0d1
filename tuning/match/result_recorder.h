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
  explicit ResultRecorder(const MatchRequest& request) : request_(request) {}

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
    return absl::OkStatus();
  }

  // Prints the summary. No game may be added after this.
  absl::Status Finish() {
    standings_.Finish();
    PrintLine(
        (request_.json ? SummaryAsJson : SummaryAsText)(request_.settings, standings_, anchors_));
    if (!folder_) return absl::OkStatus();
    RETURN_IF_ERROR(folder_->RewriteGames());
    PrintToStderr("The games are in " + folder_->games_path().string());
    return absl::OkStatus();
  }

  const Standings& standings() const { return standings_; }

 private:
  const MatchRequest& request_;
  Standings standings_{request_.settings};
  Anchors anchors_;
  std::optional<MatchFolder> folder_;
};

}  // namespace baghchal
