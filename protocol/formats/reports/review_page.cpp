#include "protocol/formats/reports/review_page.h"

#include "absl/strings/str_join.h"
#include "protocol/formats/reports/ending.h"
#include "protocol/formats/reports/viewer.h"
#include "protocol/formats/text/markup.h"

namespace baghchal {
namespace {

// `lead` goes before each heading.
std::string DrawMistakes(const ReviewedGame& line, const char* lead) {
  const Game& game = line.record.game;
  std::string text;
  for (std::size_t ply = 0; ply < line.moves.size(); ++ply) {
    if (const ReviewedMove& move = line.moves[ply]; move.mistake) {
      text += DrawFigure({.position = game.positions()[ply],
                          .arrows = {{game.moves()[ply], kLossColour},
                                     {move.mistake->best_line.front(), kWinColour}}},
                         lead + MoveText(line, ply) + " (" + Describe(move.after) + ")",
                         ExplainMistake(game, ply, move));
    }
    for (const ReviewedGame& variation : line.VariationsAt(ply))
      text += DrawMistakes(variation, "In a variation: ");
  }
  return text;
}

std::string DrawTurningPoints(const ReviewedGame& review) {
  return "<div class=\"boards\">\n" + DrawMistakes(review, "") +
         DrawFigure(DiagramOf(review.record.game), EscapeMarkup(DescribeHowItEnded(review.record)),
                    {}) +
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
                      absl::StrJoin(DescribeSummaries(review), "<br>"), "</p>\n",
                      ViewerElement(review), DrawTurningPoints(review), "</section>");
}

std::string RefusalAsHtml(const Origin& origin, const absl::Status& cause) {
  return "<p class=\"mistake\">" +
         EscapeMarkup(origin.Describe() + " was refused: " + MessageOf(cause)) + "</p>";
}

}  // namespace baghchal
