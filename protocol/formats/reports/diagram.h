// A position as SVG.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/rules/game.h"

namespace baghchal {

inline constexpr const char* kWinColour = "#1b7f3b";
inline constexpr const char* kDrawColour = "#3b6ea5";
inline constexpr const char* kLossColour = "#c0281c";

struct Diagram {
  // A placement is drawn as a ring.
  struct Arrow {
    Move move;
    const char* colour = kDrawColour;
  };
  // A move's value, shown by colour and by letter. The badge is hollow if it is not proven.
  struct Value {
    Move move;
    Outcome outcome;
    bool proven;
  };

  Position position;
  std::optional<Move> last_move;
  std::vector<Arrow> arrows;
  std::vector<Value> values;
  std::string state;  // If empty, the diagram says who is to move.
  std::string caption;
};

// The last position, with the move that led to it.
Diagram DiagramOf(const Game& game);

// Standalone SVG files, for a page that draws its own boards. The board is 540 units square, and
// its points are 100 apart.
std::string DrawEmptyBoard();
const char* PictureOf(Side side);

// The pictures of the pieces, which a diagram refers to.
std::string DefinePieces();
// A standalone SVG file. A page with many boards defines the pieces once, and passes "" here.
std::string DrawDiagram(const Diagram& diagram, const std::string& definitions = DefinePieces());

}  // namespace baghchal
