// Plays one game between two engines, and holds them to the rules and the clock.
#pragma once

#include <array>

#include "engine/rules/game.h"
#include "engine/tables/tablebase.h"
#include "tuning/match/game_result.h"
#include "tuning/match/player.h"
#include "tuning/match/schedule.h"

namespace baghchal {

// `players` are by Side, and `tables` may be null. It fails only if the fault is not an engine's.
absl::StatusOr<GameResult> PlayGame(const MatchSettings& settings, const Fixture& fixture,
                                    const Game& opening, std::array<Player*, 2> players,
                                    const Tablebase* tables);

}  // namespace baghchal
