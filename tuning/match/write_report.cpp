// The command `report`.
#include <set>

#include "engine/system/status_macros.h"
#include "protocol/os/output.h"
#include "protocol/os/progress_bar.h"
#include "tuning/match/commands.h"
#include "tuning/match/report/publisher.h"

namespace baghchal {
namespace {

// Finds a mistyped anchor before the games are reviewed, which may take minutes.
absl::Status CheckAnchors(const std::vector<std::string>& anchors, const League& league) {
  std::set<std::string> names;
  for (const League::Match& match : league.matches()) {
    for (const EngineSpec& engine : match.stored.settings().engines) names.insert(engine.name);
  }
  return ParseAnchors(anchors, {names.begin(), names.end()}).status();
}

}  // namespace

absl::Status WriteReport(const std::vector<std::string>& folders, const MatchRequest& request) {
  ASSIGN_OR_RETURN(League league, League::Open(folders, request.tables));
  RETURN_IF_ERROR(CheckAnchors(request.anchors, league));
  ASSIGN_OR_RETURN(ReportFolder folder, ReportFolder::Claim(*request.folder));
  ASSIGN_OR_RETURN(Publisher publisher, Publisher::Create(std::move(league), folder, 0));
  ProgressBar bar("Reviewing");
  for (std::int64_t games = 0;;) {
    ASSIGN_OR_RETURN(const int added, publisher.AddGames());
    if (added == 0) break;
    bar.Show(std::nullopt, Counted(games += added, "game"));
  }
  RETURN_IF_ERROR(publisher.WriteOverview(request.anchors, /*is_live=*/false).status());
  folder.RemoveStalePages();
  PrintLine("The report is at " + (folder.path() / "index.html").string());
  return absl::OkStatus();
}

}  // namespace baghchal
