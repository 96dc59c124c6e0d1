#include "protocol/formats/pictures/diagram.h"

#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/pictures/footer.h"

namespace baghchal {

Diagram DiagramOf(const Game& game) {
  Diagram diagram = {.position = game.position(), .state = DescribeState(game)};
  if (!game.moves().empty()) diagram.last_move = game.moves().back();
  return diagram;
}

std::string DrawBoardOf(const Diagram& diagram) {
  const BoardPainter painter(diagram.style);
  return absl::StrCat(painter.Grid(), diagram.last_move ? painter.LastMove(*diagram.last_move) : "",
                      painter.Pieces(diagram.position),
                      painter.Marks(diagram.position, diagram.arrows, diagram.values));
}

std::string DrawDiagram(const Diagram& diagram, bool defines_pieces) {
  const BoardPainter painter(diagram.style);
  Footer footer({kBoardSize, kBoardSize});
  footer.AddHeading(diagram.state.empty() ? DescribeState(Game(diagram.position)) : diagram.state);
  footer.AddText(DescribeGoats(diagram.position));
  if (!diagram.values.empty()) footer.AddLegend(painter);
  footer.AddCaption(diagram.caption);
  return painter.File(
      footer.FinalSize(), FormatFen(diagram.position),
      (defines_pieces ? painter.Definitions() : "") + DrawBoardOf(diagram) + footer.svg());
}

std::string DrawEmptyBoard() {
  const BoardPainter painter(PictureStyle::kColour);
  return painter.File({kBoardSize, kBoardSize}, "The board", painter.Grid());
}

}  // namespace baghchal
