#include "tuning/match/report/publisher.h"

#include "engine/system/parallel.h"
#include "engine/system/status_macros.h"
#include "messages/match.h"
#include "protocol/formats/reports/page.h"
#include "protocol/formats/reports/viewer.h"
#include "protocol/os/output.h"
#include "tuning/match/report/pages.h"

namespace baghchal {
namespace {

constexpr const char* kReportStyle =
#include "report.css.inc"
    ;
constexpr const char* kFollowScript =
#include "follow.js.inc"
    ;

// For each position that the tables lack. A report has too many games for a deep review.
constexpr std::uint64_t kReportNodes = 250;

}  // namespace

absl::StatusOr<Publisher> Publisher::Create(League league, ReportFolder& folder, int threads) {
  if (!league.tables()) PrintNote(msg::report_without_tables());
  // The hash table is cleared for each game, so a small one is faster.
  ASSIGN_OR_RETURN(auto engines, Engine::CreateMany(
                                     {.hash_mebibytes = 1, .tablebase = league.tables()}, threads));
  return Publisher(std::move(league), folder, std::move(engines));
}

absl::StatusOr<ReviewedGame> Publisher::Review(const GameRecord& record, int thread) const {
  return ReviewRecord(*engines_[thread], record, {.nodes = kReportNodes});
}

absl::StatusOr<int> Publisher::AddGames() {
  if (unwritten_.empty()) {
    ASSIGN_OR_RETURN(unwritten_, league_.ReadMore());
  }
  const Labels labels(league_);
  const auto count = static_cast<int>(unwritten_.size());
  std::vector<std::optional<ReviewedGame>> reviews(count);
  const auto review_of = [&](int index) { return reviews[index] ? &*reviews[index] : nullptr; };
  RETURN_IF_ERROR(TryParallelFor(count, std::ssize(engines_), [&](int index, int thread) {
    const LeagueGame& game = unwritten_[index];
    if (game.result.record) {
      ASSIGN_OR_RETURN(reviews[index], Review(*game.result.record, thread));
    }
    return folder_.Write(GamePath({game.match, game.result.fixture.number}),
                         GamePage(labels, game, review_of(index)));
  }));
  for (int index = 0; index < count; ++index) findings_.Add(unwritten_[index], review_of(index));
  unwritten_.clear();
  return count;
}

absl::StatusOr<std::string> Publisher::WriteOverview(const std::vector<std::string>& anchors,
                                                     bool is_live) {
  ASSIGN_OR_RETURN(Anchors fixed, ParseAnchors(anchors, NamesOf(league_.players())));
  const Edition edition(league_, findings_, std::move(fixed));
  RETURN_IF_ERROR(folder_.Write("style.css", PageStyle() + kReportStyle));
  RETURN_IF_ERROR(folder_.Write("viewer.js", ViewerScript()));
  RETURN_IF_ERROR(WriteGameLists(edition, folder_));
  for (const int player : edition.ranking)
    RETURN_IF_ERROR(folder_.Write(EnginePath(player), EnginePage(edition, player)));
  RETURN_IF_ERROR(folder_.Write("standings.csv", StandingsAsCsv(edition)));
  RETURN_IF_ERROR(folder_.Write("crosstable.csv", CrosstableAsCsv(edition)));
  if (HasCrosstablePage(edition))
    RETURN_IF_ERROR(
        folder_.Write("crosstable.html", ReportPage("", "Crosstable", CrosstableAsHtml(edition))));

  std::string standings = StandingsAsHtml(edition);
  std::string body = "<main>\n" + standings + "</main>\n";
  std::vector<std::string> scripts;
  if (is_live) {
    RETURN_IF_ERROR(folder_.Write("follow.js", kFollowScript));
    body = "<p id=\"state\" class=\"key\"></p>\n<div id=\"in-play\"></div>\n" + body;
    scripts = {"viewer.js", "follow.js"};
  }
  RETURN_IF_ERROR(
      folder_.Write("index.html", ReportPage("", edition.labels.title(), body, scripts)));
  return standings;
}

}  // namespace baghchal
