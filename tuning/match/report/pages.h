// The pages and the spreadsheets of a report.
#pragma once

#include <string>
#include <vector>

#include "absl/strings/str_replace.h"
#include "tuning/match/report/layout.h"

namespace baghchal {

// A report's contents at one moment.
struct Edition {
  Edition(const League& all_matches, const Findings& found, Anchors fixed)
      : league(all_matches), findings(found), anchors(std::move(fixed)) {}

  // The rating with its margin, or "-".
  std::string EloOf(int player) const {
    return absl::StrReplaceAll(FormatOnScale(ratings[player], anchors), {{"+/-", "±"}});
  }

  const League& league;
  const Findings& findings;
  const Anchors anchors;
  const Scoreboard board = league.Board();
  const Ratings ratings = board.Fit(anchors);
  const std::vector<int> ranking = board.Ranking(ratings);
  const Labels labels{league};
};

// The body of the first page. With many engines, it only links to the crosstable.
std::string StandingsAsHtml(const Edition& edition);
bool HasCrosstablePage(const Edition& edition);
std::string CrosstableAsHtml(const Edition& edition);
std::string StandingsAsCsv(const Edition& edition);
std::string CrosstableAsCsv(const Edition& edition);

std::string EnginePage(const Edition& edition, int player);
// `review` is null if the game's record is damaged.
std::string GamePage(const Labels& labels, const LeagueGame& game, const ReviewedGame* review);
// Writes the lists of all games, of each player's and of each pairing's.
absl::Status WriteGameLists(const Edition& edition, ReportFolder& folder);

}  // namespace baghchal
