// Extends the principal variation of a mate to the end of the game. The search's line stops early
// wherever a tablebase hit, a hash cutoff or the quiescence search supplied the score.
#pragma once

#include "engine/search/alpha_beta.h"

namespace baghchal {

// Does nothing unless the score is a mate. The line may stay short if there is no time to probe.
void CompleteMateLine(const SearchContext& context, Line& line);

}  // namespace baghchal
