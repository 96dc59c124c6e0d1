// Who stands better in a position, for reviews and diagrams: the exact value if it is proven, and
// otherwise an estimate.
#pragma once

#include <optional>

#include "engine/search/report.h"
#include "engine/tables/exact_value.h"

namespace baghchal {

// A move with its result for its player.
struct MoveOutcome {
  Move move;
  Outcome outcome;
};

struct Assessment {
  std::optional<ExactValue> exact;  // For the side to move.
  std::optional<Side> winner;       // An estimate unless `exact` is set. Nothing for a draw.
  double lean = 0;                  // The goats' chance of a win, less the tigers'.
  // Whether the move limit may come before the win. The other fields ignore the limit.
  bool limit_may_draw = false;

  // Assesses the position `plies_played` plies into `line`, whose first move is by `mover`.
  static Assessment Of(const Line& line, Side mover, int plies_played = 0);

  // Sets limit_may_draw, given the plies since the last placement or capture.
  void NoteMoveLimit(const Rules& rules, int quiet_plies);

  bool proven() const { return exact.has_value(); }
  // The number of the winner's moves to the end, if it is known.
  std::optional<int> moves() const {
    return exact && exact->plies ? std::optional((*exact->plies + 1) / 2) : std::nullopt;
  }
  Outcome For(Side side) const { return OutcomeFor(side, winner); }
  double LeanFor(Side side) const { return side == kGoats ? lean : -lean; }
};

}  // namespace baghchal
