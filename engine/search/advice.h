// A value from the tables, and what it is worth as a score.
#pragma once

#include <algorithm>
#include <optional>

#include "engine/eval/score.h"
#include "engine/tables/table_value.h"

namespace baghchal {

struct Advice {
  TableValue value;
  bool is_exact;  // Otherwise history or the move limit could make it untrue.

  // The score, if it needs no search. `ply` is the position's distance from the root.
  constexpr std::optional<Score> ExactScore(int ply) const {
    if (!is_exact) return std::nullopt;
    if (value.outcome == Outcome::kDraw) return kDrawScore;
    if (!value.plies) return std::nullopt;
    return value.outcome == Outcome::kWin ? WinIn(ply + *value.plies) : LossIn(ply + *value.plies);
  }

  // A win or loss in its band of scores, where `guess` ranks it among its like.
  constexpr Score Banded(Score guess) const {
    const Score centre = is_exact ? kTableWin : kLikelyWin;
    return (value.outcome == Outcome::kWin ? centre : -centre) +
           std::clamp(guess, -kBandRadius, kBandRadius);
  }
};

}  // namespace baghchal
