// Games between simulated players who make few mistakes. They supply data for training and tests.
#pragma once

#include <vector>

#include "engine/eval/network.h"
#include "engine/oracle/oracle.h"
#include "engine/rules/movegen.h"
#include "engine/system/random.h"

namespace baghchal {

// Plays one game, and returns its positions that the oracle covers and that are not terminal.
//
// A player picks a move that keeps the exact result with probability 0.97, or 0.6 for a third of
// the players. The tigers mostly capture, and the goats mostly avoid captures. With a `network`,
// half of the players prefer its moves instead, as an engine would. The game is cut short when
// fewer than `least_hand` goats are in hand.
std::vector<Position> PlayModelGame(const Oracle& oracle, const Network* network, Random& random,
                                    int least_hand = 0);

}  // namespace baghchal
