// A report's page for one engine.
#include "absl/strings/str_join.h"
#include "engine/rules/symmetry.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/reports/page.h"
#include "protocol/formats/text/markup.h"
#include "tuning/match/report/pages.h"
#include "tuning/rating/format.h"

namespace baghchal {
namespace {

std::string Introduce(const Edition& edition, int player) {
  const auto rank = std::ranges::find(edition.ranking, player) - edition.ranking.begin() + 1;
  const EngineSpec& spec = edition.board.engines()[player];
  return absl::StrCat("<p>Rank ", rank, " of ", edition.ranking.size(),
                      edition.ratings[player] ? ", Elo " + edition.EloOf(player) : "", ", at ",
                      spec.limits.Describe(),
                      spec.info.tables > TableUse::kNone ? ", with tables" : "", "</p>\n");
}

std::string ResultsAsHtml(const Edition& edition, int player) {
  const Scorecard& card = edition.board.of(player);
  std::vector<TableRow> rows = {{"against", "score", "as goats", "as tigers", ""}};
  const auto add_row = [&](const std::string& name, const WinsAndLosses& total,
                           const std::array<WinsAndLosses, 2>& as_side, const std::string& list) {
    rows.push_back({name, FormatScore(total), FormatWinsAndLosses(as_side[kGoats]),
                    FormatWinsAndLosses(as_side[kTigers]),
                    Link(kToRoot + list, Counted(total.Games(), "game"))});
  };
  for (const int opponent : edition.ranking) {
    if (!card.by_opponent.contains(opponent)) continue;
    add_row(edition.labels.EngineLink(opponent), card.Against(opponent),
            card.by_opponent.at(opponent), ListPath({player, opponent}));
  }
  add_row("<b>all</b>", card.total, card.as_side, ListPath({player}));
  return "<h2>Results</h2>\n" + HtmlTable(rows) + "<p class=\"key\">+ won, = drawn, - lost</p>\n";
}

std::string EffortAsHtml(const Scorecard& card, const EngineFindings& found) {
  return "<h2>Search</h2>\n" +
         HtmlTable({Effort::Headings("per move"), found.effort[0].Row(FormatPhase(false)),
                    found.effort[1].Row(FormatPhase(true)), card.effort.Row("all")});
}

std::string ForfeitsAsHtml(const Labels& labels, const Scorecard& card,
                           const EngineFindings& found) {
  if (card.forfeits.empty()) return "";
  std::string text = "<h2>Forfeits</h2>\n<p>" + EscapeMarkup(FormatForfeits(card));
  if (card.Forfeits() > std::ssize(found.forfeits))
    absl::StrAppend(&text, ". These are the first ", found.forfeits.size(), ".");
  text += "</p>\n";
  for (const auto& [game, forfeit] : found.forfeits) {
    absl::StrAppend(&text, "<p>", Link(kToRoot + GamePath(game), "Game " + labels.Game(game)), ". ",
                    EscapeMarkup(forfeit.reason), ". ", EscapeMarkup(forfeit.clock), "</p>\n");
    if (forfeit.error_output.empty()) continue;
    text += "<details><summary>The end of its standard error</summary><pre>";
    for (const std::string& line : forfeit.error_output) text += EscapeMarkup(line) + "\n";
    text += "</pre></details>\n";
  }
  return text;
}

std::string TroubleSpotsAsHtml(const Labels& labels, const EngineFindings& found) {
  constexpr std::size_t kSpotsShown = 6;
  std::string text;
  for (const TroubleSpot& spot : found.review.WorstSpots(kSpotsShown)) {
    // The mistake is missing only if an edited record disagrees on where its opening ends.
    const auto first = found.first_mistakes.find(LeastIdentity(spot.position));
    if (first == found.first_mistakes.end()) continue;
    const auto& [game, ply] = first->second;
    text += DrawFigure(
        {.position = spot.position,
         .arrows = {{spot.played, kLossColour}, {spot.best, kWinColour}}},
        "Wrong " + Counted(spot.times, "time"),
        {absl::StrCat(
             "In ",
             Link(absl::StrCat(kToRoot, GamePath(game), "#", ply + 1), "game " + labels.Game(game)),
             " it played ", FormatMove(spot.played), ". Better: ", FormatMove(spot.best)),
         "<code>" + FormatFen(spot.position) + "</code>"});
  }
  if (text.empty()) return "";
  return "<h2>Most often wrong</h2>\n" + HiddenPieces() + "<div class=\"boards\">\n" + text +
         "</div>\n";
}

}  // namespace

std::string EnginePage(const Edition& edition, int player) {
  const Scorecard& card = edition.board.of(player);
  std::string body = "<p>It has played no game.</p>\n";
  if (card.total.Games() > 0) {
    const EngineFindings& found = edition.findings.engines.at(player);
    body = Introduce(edition, player) + ResultsAsHtml(edition, player);
    if (found.review.total.moves > 0)
      body += "<h2>Mistakes</h2>\n" + MistakesAsHtml(found.review) + EffortAsHtml(card, found);
    body += TroubleSpotsAsHtml(edition.labels, found) + ForfeitsAsHtml(edition.labels, card, found);
  }
  return ReportPage(kToRoot, edition.labels.Engine(player), body);
}

}  // namespace baghchal
