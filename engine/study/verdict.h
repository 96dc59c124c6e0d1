// Who stands to win, said in the same way whoever is to move.
#pragma once

#include <optional>

#include "engine/search/report.h"

namespace baghchal {

struct Verdict {
  std::optional<Side> winner;  // Nothing for a draw.
  bool proven = false;
  std::optional<int> moves;  // The winner's, to the end, where that is known.
  double lean = 0;           // The goats' chance of a win, less the tigers'.

  // Of a line that `mover` starts, once `plies_played` of it are on the board.
  static Verdict Of(const Line& line, Side mover, int plies_played = 0);

  Outcome For(Side side) const { return OutcomeFor(side, winner); }
  double LeanFor(Side side) const { return side == kGoats ? lean : -lean; }
};

}  // namespace baghchal
