// Who stands better in a position, as a review or a diagram tells it: the exact value if that is
// proven, and otherwise an estimate.
#pragma once

#include <optional>

#include "engine/search/report.h"
#include "engine/tables/exact_value.h"

namespace baghchal {

struct Assessment {
  std::optional<ExactValue> exact;  // For the side to move.
  std::optional<Side> winner;       // The likely one, unless `exact` is set. Nothing for a draw.
  double lean = 0;                  // The goats' chance of a win, less the tigers'.
  // Whether the move limit, which the rest ignores, may come before the win.
  bool limit_may_draw = false;

  // Of the position in which `mover` starts the line, or with `plies_played` of a later one.
  static Assessment Of(const Line& line, Side mover, int plies_played = 0);

  // Sets limit_may_draw, for a position that follows so many quiet plies.
  void NoteMoveLimit(const Rules& rules, int quiet_plies);

  bool proven() const { return exact.has_value(); }
  // The winner's, to the end, where that is known.
  std::optional<int> moves() const {
    return exact && exact->plies ? std::optional((*exact->plies + 1) / 2) : std::nullopt;
  }
  Outcome For(Side side) const { return OutcomeFor(side, winner); }
  double LeanFor(Side side) const { return side == kGoats ? lean : -lean; }
};

}  // namespace baghchal
