#include "protocol/formats/reports/review_page.h"

#include "protocol/formats/reports/ending.h"
#include "protocol/formats/reports/viewer.h"
#include "protocol/formats/text/markup.h"

namespace baghchal {
namespace {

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

}  // namespace

std::string ReviewPageHead() {
  return PageHead("Bagh-Chal review", absl::StrCat("<style>\n", PageStyle(), "</style>\n<script>\n",
                                                   ViewerScript(), "</script>\n")) +
         HiddenPieces() + "<h1>Bagh-Chal review</h1>\n" + kViewerKey;
}

std::string ReviewAsSection(const ReviewedGame& review) {
  return absl::StrCat("<section>\n<h2>", EscapeMarkup(DescribeGame(review)), "</h2>\n<p>",
                      DescribeSummary(review, kGoats), "<br>", DescribeSummary(review, kTigers),
                      "</p>\n", ViewerElement(review), DrawTurningPoints(review), "</section>");
}

std::string RefusalAsHtml(const Origin& origin, const absl::Status& cause) {
  return "<p class=\"mistake\">" +
         EscapeMarkup(origin.Describe() + " was refused: " + MessageOf(cause)) + "</p>";
}

}  // namespace baghchal
