#include "protocol/formats/reports/review_page.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/reports/diagram.h"
#include "protocol/formats/reports/ending.h"
#include "protocol/formats/text/markup.h"

namespace baghchal {
namespace {

constexpr const char* kStyle =
#include "review_page.css.inc"
    ;

// A dot for each position: solid if its value is proven, and red after a mistake.
std::string DrawGraph(const ReviewedGame& review) {
  const auto plies = static_cast<double>(std::max<std::size_t>(review.moves.size(), 1));
  std::string points;
  std::string dots;
  const auto add = [&](std::size_t ply, const Assessment& value, bool is_mistake,
                       const std::string& name) {
    const double x = 100 + 780 * static_cast<double>(ply) / plies;
    const double y = 100 - 80 * value.lean;
    const char* colour = is_mistake ? "#b3261e" : "#4a3826";
    absl::StrAppendFormat(&points, "%.1f,%.1f ", x, y);
    absl::StrAppendFormat(
        &dots,
        R"(<circle cx="%.1f" cy="%.1f" r="%d" stroke="%s" stroke-width="1.5" fill="%s">)"
        "<title>%s: %s</title></circle>\n",
        x, y, is_mistake ? 6 : 3, colour, value.proven() ? colour : "#fff", name, Describe(value));
    if (ply % (10 * (review.moves.size() / 150 + 1)) == 0 && ply > 0) {
      absl::StrAppendFormat(&dots, R"(<text x="%.1f" y="215" text-anchor="middle">%d</text>)", x,
                            MoveNumber(review.record.game, ply - 1));
    }
  };
  add(0, review.start, false, "The start");
  for (std::size_t ply = 0; ply < review.moves.size(); ++ply)
    add(ply + 1, review.moves[ply].after, review.moves[ply].mistake.has_value(),
        MoveText(review, ply));
  return absl::StrCat(
      R"(<svg viewBox="0 0 900 225" role="img" aria-label="The value after each move" font-size="15">)",
      R"(<path d="M90 5H895V60H90Z" fill="#dcebe2"/><path d="M90 140H895V195H90Z" fill="#f8dfc3"/>)",
      R"(<g text-anchor="end"><text x="82" y="25">goats win</text><text x="82" y="105">draw</text>)",
      R"(<text x="82" y="185">tigers win</text><text x="82" y="215">move</text></g>)",
      R"(<polyline fill="none" stroke="#4a3826" stroke-width="1.5" points=")", points, "\"/>\n",
      dots,
      "</svg>\n<p class=\"key\">Solid dots are proven, hollow ones are guesses, and red ones "
      "follow a "
      "mistake. On a board, the red arrow is the move played and the green one the better "
      "move.</p>\n");
}

std::string DrawFigure(const Diagram& diagram, const std::string& heading,
                       const std::vector<std::string>& sentences) {
  std::string text = "<figure>" + DrawDiagram(diagram, "") + "<figcaption><b>" + heading + "</b>";
  for (const std::string& sentence : sentences) text += "<p>" + sentence + "</p>";
  return text + "</figcaption></figure>\n";
}

std::string DrawTurningPoints(const ReviewedGame& review) {
  const Game& game = review.record.game;
  std::string text = "<div class=\"boards\">\n";
  for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
    const ReviewedMove& move = review.moves[ply];
    if (!move.mistake) continue;
    text += DrawFigure({.position = game.positions()[ply],
                        .arrows = {{game.moves()[ply], kLossColour},
                                   {move.mistake->best_line.front(), kWinColour}}},
                       MoveText(review, ply) + " (" + Describe(move.after) + ")",
                       ExplainMistake(game, ply, move));
  }
  return text + DrawFigure(DiagramOf(game), EscapeMarkup(DescribeHowItEnded(review.record)), {}) +
         "</div>\n";
}

std::string ListMoves(const ReviewedGame& review) {
  std::string text =
      "<details><summary>Every move</summary>\n<table>\n"
      "<tr><th>Move</th><th>Value after it</th><th>Comment</th></tr>\n";
  for (std::size_t ply = 0; ply < review.moves.size(); ++ply) {
    absl::StrAppend(
        &text, review.moves[ply].mistake ? "<tr class=\"mistake\">" : "<tr>", "<td>",
        MoveText(review, ply), "</td><td>", Describe(review.moves[ply].after), "</td><td>",
        EscapeMarkup(JoinWords(AnnotationAt(review.record.annotations, ply + 1).comments)),
        "</td></tr>\n");
  }
  return text + "</table></details>\n";
}

}  // namespace

std::string ReviewPageHead() {
  return absl::StrCat(
      "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<title>Bagh-Chal review</title>\n<style>\n",
      kStyle, "</style>\n</head>\n<body>\n<svg style=\"position:absolute;width:0;height:0\">",
      DefinePieces(), "</svg>\n<h1>Bagh-Chal review</h1>");
}

std::string ReviewAsSection(const ReviewedGame& review) {
  return absl::StrCat("<section>\n<h2>", EscapeMarkup(DescribeGame(review)), "</h2>\n<p>",
                      DescribeSummary(review, kGoats), "<br>", DescribeSummary(review, kTigers),
                      "</p>\n", DrawGraph(review), DrawTurningPoints(review),
                      review.shows_mistakes_only ? "" : ListMoves(review), "</section>");
}

std::string RefusalAsHtml(const Origin& origin, const absl::Status& cause) {
  return "<p class=\"mistake\">" +
         EscapeMarkup(origin.Describe() + " was refused: " + MessageOf(cause)) + "</p>";
}

}  // namespace baghchal
