// The first page of a report: the standings and the crosstable.
#include <algorithm>
#include <cmath>

#include "absl/strings/str_format.h"
#include "absl/strings/str_replace.h"
#include "protocol/formats/reports/page.h"
#include "protocol/formats/text/markup.h"
#include "tuning/match/report/pages.h"
#include "tuning/match/standings/remarks.h"
#include "tuning/rating/format.h"

namespace baghchal {
namespace {

// Draws each rating as a dot, and its margin as a bar, on one scale.
class RatingChart {
 public:
  explicit RatingChart(const Ratings& ratings) {
    for (const std::optional<Estimate>& rating : ratings) {
      if (!rating) continue;
      low_ = std::min(low_, rating->value - rating->margin.value_or(0) - 1);
      high_ = std::max(high_, rating->value + rating->margin.value_or(0) + 1);
    }
  }

  std::string Draw(const std::optional<Estimate>& rating) const {
    if (!rating) return "";
    const double margin = rating->margin.value_or(high_ - low_);
    return absl::StrFormat(
        R"(<span class="bar" style="--low:%.1f%%;--at:%.1f%%;--high:%.1f%%"></span>)",
        Place(rating->value - margin), Place(rating->value), Place(rating->value + margin));
  }

 private:
  double Place(double rating) const {
    return 100 * std::clamp((rating - low_) / (high_ - low_), 0.0, 1.0);
  }

  double low_ = HUGE_VAL;
  double high_ = -HUGE_VAL;
};

std::string RankingAsHtml(const Edition& edition) {
  const RatingChart chart(edition.ratings);
  std::vector<TableRow> rows = {{"", "engine", "Elo", "score", "games", "won", "drawn", "lost",
                                 "mistakes per 100 moves", "forfeits"}};
  for (const int player : edition.ranking) {
    const Scorecard& card = edition.board.of(player);
    rows.push_back(
        {absl::StrCat(rows.size()), Link(EnginePath(player), edition.labels.Engine(player)),
         edition.EloOf(player) + chart.Draw(edition.ratings[player]), FormatScore(card.total),
         WithCommas(card.total.Games()), WithCommas(card.total.wins), WithCommas(card.total.draws),
         WithCommas(card.total.losses), FormatMistakeRate(card), WithCommas(card.Forfeits())});
  }
  return HtmlTable(rows, "standings");
}

std::string RemarksAsHtml(const Edition& edition) {
  std::vector<std::string> remarks = RemarksOn(edition.board);
  const std::string scale =
      ExplainRatings(edition.ratings, edition.anchors, NamesOf(edition.board.engines()));
  remarks.insert(remarks.begin(),
                 absl::StrReplaceAll(scale, {{"\n", " "}}) + " A bar shows the margin, at 95%.");
  if (!edition.league.tables())
    remarks.emplace_back(
        "This report was made without the tables, so the values and the mistakes in its games are "
        "only estimates.");
  std::string text;
  for (const std::string& remark : remarks)
    text += "<p class=\"key\">" + EscapeMarkup(remark) + "</p>\n";
  return text;
}

std::string CrosstableCell(const Edition& edition, int player, int opponent) {
  const WinsAndLosses record = edition.board.of(player).Against(opponent);
  if (record.Games() == 0) return "";
  const char* lead = record.Lead() > 0   ? " class=\"ahead\""
                     : record.Lead() < 0 ? " class=\"behind\""
                                         : "";
  return absl::StrFormat("<a%s href=\"%s\">%.10g/%d</a>", lead, ListPath({player, opponent}),
                         record.Points(), record.Games());
}

}  // namespace

bool HasCrosstablePage(const Edition& edition) {
  constexpr int kMostOnFirstPage = 32;
  return edition.board.size() > kMostOnFirstPage;
}

std::string CrosstableAsHtml(const Edition& edition) {
  std::vector<TableRow> rows = {{"", "engine"}};
  for (const int player : edition.ranking) {
    rows.front().push_back(absl::StrCat(rows.size()));
    TableRow row = {rows.front().back(), Link(EnginePath(player), edition.labels.Engine(player))};
    for (const int opponent : edition.ranking)
      row.push_back(CrosstableCell(edition, player, opponent));
    rows.push_back(row);
  }
  return "<p class=\"key\">Each row has an engine's points out of its games against the others, "
         "which are numbered by rank. A draw is half a point. Choose a result to see its "
         "games.</p>\n" +
         HtmlTable(rows, "crosstable");
}

std::string StandingsAsHtml(const Edition& edition) {
  return absl::StrCat(
      "<p>", Counted(edition.board.games(), "game"), " of Bagh-Chal between ", edition.board.size(),
      " engines</p>\n", RankingAsHtml(edition), RemarksAsHtml(edition), "<h2>Crosstable</h2>\n",
      HasCrosstablePage(edition)
          ? "<p>" + Link("crosstable.html", "Every engine against every other") + "</p>\n"
          : CrosstableAsHtml(edition),
      "<p>For a spreadsheet: ", Link("standings.csv", "standings.csv"), ", ",
      Link("crosstable.csv", "crosstable.csv"), "</p>\n");
}

}  // namespace baghchal
