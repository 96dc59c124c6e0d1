// The hand-written evaluation: goats captured, threats and mobility. The lower levels play by it,
// and the search for traps expects the opponent to.
#pragma once

#include "engine/eval/score.h"
#include "engine/rules/position.h"

namespace baghchal {

inline constexpr Score kGoatValue = 100;

// What a player values, from the tigers' point of view, and what the player notices.
struct Style {
  Score per_tiger_move = 2;
  Score per_trapped_tiger = -8;
  Score per_threat = 15;
  Score per_sheltered_point = -14;
  Score per_exposed_goat = 4;
  Score per_inner_goat = 0;           // For each goat that is not on the edge.
  bool sees_pending_captures = true;  // Whether the search has a quiescence search.
};

// For the side to move. It ignores pending captures, which are left to a quiescence search.
Score HandWrittenEvaluation(const Position& position, const Style& style = {});

}  // namespace baghchal
