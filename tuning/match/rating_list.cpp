// One list of ratings over many matches, such as a club keeps.
#include "engine/system/status_macros.h"
#include "protocol/os/output.h"
#include "tuning/match/commands.h"
#include "tuning/match/league/league.h"
#include "tuning/match/standings/remarks.h"
#include "tuning/rating/format.h"

namespace baghchal {
namespace {

std::string ListAsText(const Scoreboard& board, const Anchors& anchors) {
  const Ratings ratings = board.Fit(anchors);
  const std::vector<std::string> names = NamesOf(board.engines());
  std::vector<TableRow> rows = {
      {"engine", "Elo", "all games", "forfeits", "mistakes", "per 100 moves"}};
  for (const int player : board.Ranking(ratings)) {
    const Scorecard& card = board.of(player);
    rows.push_back({Printable(names[player]), FormatOnScale(ratings[player], anchors),
                    FormatWinsAndLosses(card.total), FormatForfeits(card), FormatMistakes(card),
                    FormatMistakeRate(card)});
  }
  return absl::StrCat("Games: ", board.games(), "\n\n", Tabulate(rows), "\n\n",
                      ExplainRatings(ratings, anchors, names), RemarksAsText(board));
}

std::string ListAsJson(const Scoreboard& board, const Anchors& anchors) {
  const Ratings ratings = board.Fit(anchors);
  Json engines = Json::array();
  for (const int player : board.Ranking(ratings)) {
    engines.push_back(
        {{"name", board.engines()[player].name}, {"rating", AsJson(ratings[player])}});
    engines.back().update(AsJson(board.of(player)));
  }
  return Dump(
      {{"games", board.games()}, {"repeated_games", board.repeated_games()}, {"engines", engines}});
}

}  // namespace

absl::Status PrintRatingList(const std::vector<std::string>& folders, const MatchRequest& request) {
  ASSIGN_OR_RETURN(League league, League::Open(folders, request.tables));
  for (bool has_more = true; has_more;) {
    ASSIGN_OR_RETURN(const std::vector<LeagueGame> games, league.ReadMore());
    has_more = !games.empty();
  }
  const Scoreboard board = league.Board();
  ASSIGN_OR_RETURN(const Anchors anchors, ParseAnchors(request.anchors, NamesOf(board.engines())));
  PrintLine((request.json ? ListAsJson : ListAsText)(board, anchors));
  return absl::OkStatus();
}

}  // namespace baghchal
