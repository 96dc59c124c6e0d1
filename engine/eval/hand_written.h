// The hand-written evaluation: goats captured, threats and mobility. The lower levels play by it,
// and trap-setting expects the opponent to.
#pragma once

#include "engine/eval/score.h"
#include "engine/rules/position.h"

namespace baghchal {

inline constexpr Score kGoatValue = 100;

// For the side to move. It ignores pending captures, so it needs a quiescence search.
Score HandWrittenEvaluation(const Position& position);

}  // namespace baghchal
