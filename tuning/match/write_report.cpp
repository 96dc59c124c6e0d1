// The command `report`.
#include "engine/system/status_macros.h"
#include "protocol/os/output.h"
#include "protocol/os/progress_bar.h"
#include "tuning/match/commands.h"
#include "tuning/match/report/publisher.h"

namespace baghchal {

absl::Status WriteReport(const std::vector<std::string>& folders, const MatchRequest& request) {
  ASSIGN_OR_RETURN(League league, League::Open(folders, request.tables));
  RETURN_IF_ERROR(ParseAnchors(request.anchors, NamesOf(league.players())).status());
  ASSIGN_OR_RETURN(ReportFolder folder, ReportFolder::Claim(*request.folder));
  ASSIGN_OR_RETURN(Publisher publisher, Publisher::Create(std::move(league), std::move(folder), 0));
  ProgressBar bar("Reviewing");
  for (std::int64_t games = 0;;) {
    ASSIGN_OR_RETURN(const int added, publisher.AddGames());
    if (added == 0) break;
    bar.Show(std::nullopt, Counted(games += added, "game"));
  }
  RETURN_IF_ERROR(publisher.WriteOverview(request.anchors, /*is_live=*/false).status());
  publisher.folder().RemoveStalePages();
  PrintLine("The report is at " + (publisher.folder().path() / "index.html").string());
  return absl::OkStatus();
}

}  // namespace baghchal
