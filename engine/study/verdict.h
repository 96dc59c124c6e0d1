// A position's value in absolute terms: who wins, whichever side is to move.
#pragma once

#include <optional>

#include "engine/search/report.h"

namespace baghchal {

struct Verdict {
  std::optional<Side> winner;  // Nothing for a draw.
  bool proven = false;
  std::optional<int> moves;  // The winner's, to the end, where that is known.
  double lean = 0;           // The goats' chance of a win, less the tigers'.
  // Whether the move limit, which the verdict ignores, may come before the win.
  bool limit_may_draw = false;

  // The verdict of a line whose first move is by `mover`, after `plies_played` of its moves.
  static Verdict Of(const Line& line, Side mover, int plies_played = 0);

  Outcome For(Side side) const { return OutcomeFor(side, winner); }
  double LeanFor(Side side) const { return side == kGoats ? lean : -lean; }
};

}  // namespace baghchal
