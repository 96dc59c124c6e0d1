// A tablebase value, whether it holds given the game's history, and its conversion to a score.
#pragma once

#include <algorithm>
#include <optional>

#include "engine/eval/score.h"
#include "engine/search/report.h"
#include "engine/tables/exact_value.h"

namespace baghchal {

struct TablebaseHit {
  ExactValue value;
  bool is_proven;  // False if a repetition or the move limit could change it.

  // The score of a proven draw or a proven mate at a known distance. `ply` counts from the root.
  constexpr std::optional<Score> ExactScore(int ply) const {
    if (!is_proven) return std::nullopt;
    if (value.outcome == Outcome::kDraw) return kDrawScore;
    if (!value.plies) return std::nullopt;
    return value.outcome == Outcome::kWin ? WinIn(ply + *value.plies) : LossIn(ply + *value.plies);
  }

  // The score of an unproven win or loss, or one with no distance. `estimate` orders such scores.
  constexpr Score BandedScore(Score estimate) const {
    const Score centre = is_proven ? kTableWin : kLikelyWin;
    return (value.outcome == Outcome::kWin ? centre : -centre) +
           std::clamp(estimate, -kBandRadius, kBandRadius);
  }

  // A line with this value at the root, and no moves.
  Line AsLine() const {
    return {.score = ExactScore(0).value_or(BandedScore(0)),
            .proven = is_proven ? std::optional(value.outcome) : std::nullopt,
            .chances = is_proven ? std::optional(Chances::Certainly(value.outcome)) : std::nullopt};
  }
};

}  // namespace baghchal
