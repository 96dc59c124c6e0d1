// A board that plays a game over and over. It uses SVG's own animation (SMIL), which needs no
// script and works in an <img>. A viewer that does not animate shows the last position.
#pragma once

#include <string>
#include <vector>

#include "protocol/formats/pictures/diagram.h"

namespace baghchal {

// One position of a game, and the text that names it.
struct Frame {
  Diagram diagram;
  std::string label;
};

struct PartOfPicture {
  std::string svg;
  Coordinates size;
};

// Each frame after the first must have the move that leads to it. `ending` is shown with the last.
PartOfPicture Animate(const std::vector<Frame>& frames, const std::string& ending,
                      double seconds_per_move);

}  // namespace baghchal
