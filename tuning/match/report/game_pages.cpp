// A report's page for each game, and its lists of games.
#include "absl/strings/str_join.h"
#include "engine/system/status_macros.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/reports/page.h"
#include "protocol/formats/reports/viewer.h"
#include "protocol/formats/text/markup.h"
#include "tuning/match/report/pages.h"
#include "tuning/rating/format.h"

namespace baghchal {
namespace {

constexpr std::size_t kGamesOnPage = 500;

TableRow RowOf(const Labels& labels, GameId id, const ListedGame& game) {
  const auto name_of = [&](Side side) {
    const std::string& name = labels.Engine(game.players[side]);
    return game.winner == side ? "<b>" + name + "</b>" : name;
  };
  std::string cause = game.losing_move;
  if (!game.forfeit.empty()) cause += (cause.empty() ? "" : ", ") + EscapeMarkup(game.forfeit);
  return {Link(kToRoot + GamePath(id), "Game " + labels.Game(id)),
          name_of(kGoats),
          name_of(kTigers),
          game.winner ? FormatResult(game.winner) : "½-½",
          cause,
          absl::StrCat(game.moves)};
}

std::string Pager(const std::vector<int>& players, std::size_t page, std::size_t pages) {
  if (pages == 1) return "";
  const auto link = [&](bool is_shown, std::size_t target, const char* name) {
    return is_shown ? Link(kToRoot + ListPath(players, target), name) + " " : "";
  };
  return absl::StrCat("<nav>", link(page > 0, 0, "First"), link(page > 0, page - 1, "Previous"),
                      "<span>Page ", page + 1, " of ", pages, "</span> ",
                      link(page + 1 < pages, page + 1, "Next"),
                      link(page + 1 < pages, pages - 1, "Last"), "</nav>\n");
}

absl::Status WriteList(const Edition& edition, const std::vector<int>& players,
                       const std::vector<GameId>& games, ReportFolder& folder) {
  const Labels& labels = edition.labels;
  const std::string title =
      players.empty()       ? "All games"
      : players.size() == 1 ? "Games of " + labels.Engine(players[0])
                            : labels.Engine(players[0]) + " against " + labels.Engine(players[1]);
  const std::size_t pages =
      std::max<std::size_t>((games.size() + kGamesOnPage - 1) / kGamesOnPage, 1);
  for (std::size_t page = 0; page < pages; ++page) {
    std::vector<TableRow> rows = {{"", "goats", "tigers", "result", "lost by", "moves"}};
    for (std::size_t i = page * kGamesOnPage; i < std::min(games.size(), (page + 1) * kGamesOnPage);
         ++i)
      rows.push_back(RowOf(labels, games[i], edition.findings.games.at(games[i])));
    const std::string pager = Pager(players, page, pages);
    RETURN_IF_ERROR(
        folder.Write(ListPath(players, page),
                     ReportPage(kToRoot, title, absl::StrCat(pager, HtmlTable(rows), pager))));
  }
  return absl::OkStatus();
}

}  // namespace

std::string GamePage(const Labels& labels, const LeagueGame& game, const ReviewedGame* review) {
  const GameResult& result = game.result;
  const auto [goats, tigers] = result.fixture.engines;
  std::string body =
      absl::StrCat("<p>", labels.EngineLink(goats), " (goats) against ", labels.EngineLink(tigers),
                   " (tigers). ", EscapeMarkup(result.reason), ".</p>\n");
  if (review == nullptr) {
    body += "<p>Its moves cannot be read.</p>\n";
  } else {
    absl::StrAppend(&body, ViewerElement(*review, /*fills_page=*/true), "<p>",
                    absl::StrJoin(DescribeSummaries(*review), "<br>"), "</p>\n", kViewerKey);
  }
  return ReportPage(kToRoot, "Game " + labels.Game({game.match, result.fixture.number}), body,
                    {"viewer.js"});
}

absl::Status WriteGameLists(const Edition& edition, ReportFolder& folder) {
  std::map<std::vector<int>, std::vector<GameId>> lists;  // By their players.
  std::vector<GameId>& all = lists[{}];
  for (const auto& [id, game] : edition.findings.games) {
    const auto [lower, higher] = std::minmax(game.players[kGoats], game.players[kTigers]);
    all.push_back(id);
    for (const std::vector<int>& players : {std::vector{lower}, {higher}, {lower, higher}})
      lists[players].push_back(id);
  }
  for (const auto& [players, games] : lists)
    RETURN_IF_ERROR(WriteList(edition, players, games, folder));
  return absl::OkStatus();
}

}  // namespace baghchal
