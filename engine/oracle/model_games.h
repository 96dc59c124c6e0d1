// Games between model players, who mostly keep their result. Training and tests draw on them.
#pragma once

#include <vector>

#include "engine/eval/network.h"
#include "engine/oracle/oracle.h"
#include "engine/rules/movegen.h"
#include "engine/system/random.h"

namespace baghchal {

// The positions of one game that the oracle covers, the last one left out if it ends the game.
//
// A player picks a move that keeps the exact result with probability 0.97 or, for a third of them,
// 0.6. The tigers mostly capture, and the goats mostly avoid that. With a `network`, half of the
// players prefer its moves instead, as an engine would.
std::vector<Position> PlayModelGame(const Oracle& oracle, const Network* network, Random& random);

}  // namespace baghchal
