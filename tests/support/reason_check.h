// The slow twin of the reasons. It tests what a review says, as JSON, against the rules and the
// tables, and shares no code with engine/study.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "engine/rules/game.h"
#include "engine/tables/tablebase.h"

namespace baghchal {

// The tigers that cannot move whatever the others do, and the empty points that none can reach.
Bitboard SlowShutInTigers(const Position& position);
Bitboard SlowWalledOffPoints(const Position& position);

// What is false in `reviewed`, a move of `review --json` or an answer of `explain`, which was
// played in the game's last position under the default rules. The tables must cover that position.
std::vector<std::string> FalseClaims(const Tablebase& tables, const Game& game,
                                     const nlohmann::json& reviewed);

}  // namespace baghchal
