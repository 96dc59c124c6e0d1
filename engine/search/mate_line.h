// Completes the line of a mate. A search's own line ends early wherever a tablebase hit, a hash
// cutoff or the quiescence search supplied the score.
#pragma once

#include "engine/search/alpha_beta.h"

namespace baghchal {

// Does nothing unless the line's score is a mate. It stops short if there is no time to probe.
void CompleteMateLine(const SearchContext& context, Line& line);

}  // namespace baghchal
