// A tablebase value for one position of a search, and its conversion to a score.
#pragma once

#include <algorithm>
#include <optional>

#include "engine/eval/score.h"
#include "engine/tables/table_value.h"

namespace baghchal {

struct TablebaseResult {
  TableValue value;
  bool is_exact;  // False if a repetition or the move limit could change it.

  // The score, if it needs no search. `ply` is the position's distance from the root.
  constexpr std::optional<Score> ExactScore(int ply) const {
    if (!is_exact) return std::nullopt;
    if (value.outcome == Outcome::kDraw) return kDrawScore;
    if (!value.plies) return std::nullopt;
    return value.outcome == Outcome::kWin ? WinIn(ply + *value.plies) : LossIn(ply + *value.plies);
  }

  // The score of a win or loss of unknown distance. `estimate` orders such scores among themselves.
  constexpr Score BandedScore(Score estimate) const {
    const Score centre = is_exact ? kTableWin : kLikelyWin;
    return (value.outcome == Outcome::kWin ? centre : -centre) +
           std::clamp(estimate, -kBandRadius, kBandRadius);
  }
};

}  // namespace baghchal
