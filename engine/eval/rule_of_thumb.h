// How a person might judge a position: by goats captured, threats and room to move. The lower
// levels play by it, and trap-setting expects the opponent to.
#pragma once

#include "engine/eval/score.h"
#include "engine/rules/position.h"

namespace baghchal {

inline constexpr Score kGoatValue = 100;

// For the side to move. It knows nothing of pending captures, so settle those first.
Score RuleOfThumb(const Position& position);

}  // namespace baghchal
