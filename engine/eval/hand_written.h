// The hand-written evaluation: goats captured, threats and mobility. The lower levels use it, and
// so does the model of the opponent in the search for traps.
#pragma once

#include "engine/eval/score.h"
#include "engine/rules/position.h"

namespace baghchal {

inline constexpr Score kGoatValue = 100;

// The weights of the evaluation's terms, from the tigers' point of view.
struct Style {
  Score per_tiger_move = 2;
  Score per_trapped_tiger = -8;
  Score per_threat = 15;
  Score per_sheltered_point = -14;
  Score per_exposed_goat = 4;
  Score per_inner_goat = 0;           // For each goat that is not on the edge.
  bool sees_pending_captures = true;  // Enables the quiescence search.
};

// For the side to move. It ignores pending captures, which are left to a quiescence search.
Score HandWrittenEvaluation(const Position& position, const Style& style = {});

}  // namespace baghchal
