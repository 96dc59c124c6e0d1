// One position as SVG.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/rules/game.h"
#include "protocol/formats/pictures/board.h"

namespace baghchal {

struct Diagram {
  Position position;
  std::optional<Move> last_move;
  std::vector<Arrow> arrows;
  std::vector<MoveValue> values;
  std::string state;  // If empty, the diagram says who is to move.
  std::string caption;
  PictureStyle style = PictureStyle::kColour;
};

// The last position, with the move that led to it.
Diagram DiagramOf(const Game& game);

// The board with all that is on it, and no text below.
std::string DrawBoardOf(const Diagram& diagram);
// A standalone SVG file. A page with many boards defines the pieces once, and not in each.
std::string DrawDiagram(const Diagram& diagram, bool defines_pieces = true);
// A standalone SVG file, for a page that draws its own pieces.
std::string DrawEmptyBoard();

}  // namespace baghchal
