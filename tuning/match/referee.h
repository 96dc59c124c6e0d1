// Plays one game between two engines, and holds them to the rules and the clock.
#pragma once

#include <array>

#include "engine/rules/game.h"
#include "engine/tables/tablebase.h"
#include "tuning/match/game_result.h"
#include "tuning/match/schedule.h"
#include "tuning/players/player.h"

namespace baghchal {

// `players` are by Side, and `tables` may be null. It fails if an engine cannot be started, which
// says nothing of how it plays.
absl::StatusOr<GameResult> PlayGame(const MatchSettings& settings, const Fixture& fixture,
                                    const Game& opening, std::array<Player*, 2> players,
                                    const Tablebase* tables);

// If the game was forfeited, prints why and where, and the end of the loser's standard error.
void ReportForfeit(const MatchSettings& settings, const Fixture& fixture, const GameResult& result);

}  // namespace baghchal
