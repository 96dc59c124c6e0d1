// Plays one game between two engines, and holds them to the rules and the clock.
#pragma once

#include <array>
#include <functional>

#include "engine/rules/game.h"
#include "engine/tables/tablebase.h"
#include "tuning/match/referee/game_result.h"
#include "tuning/match/schedule/schedule.h"
#include "tuning/players/player.h"

namespace baghchal {

// Opens the tables that the Tables option `option` names. Null if there are none for the rules.
// A warning says so only if the user named a folder, or if they are `needed`.
std::shared_ptr<const Tablebase> OpenRefereeTables(const std::string& option, const Rules& rules,
                                                   bool needed = false);

// Sets `result.mistakes` by engine/tables/mistakes.h, and returns them as indices into the game's
// moves. It changes nothing if `tables` is null or lacks a position. The opening is not judged.
std::vector<std::size_t> CountMistakes(const Tablebase* tables, GameResult& result);

// Gets the game so far, at its start and after each move.
using GameObserver = std::function<void(const GameRecord&)>;

// `players` are by Side, and `tables` may be null. An engine that cannot be started is an error,
// not a forfeit, and so is a search that is cancelled.
absl::StatusOr<GameResult> PlayGame(const MatchSettings& settings, const Fixture& fixture,
                                    const Game& opening, std::array<Player*, 2> players,
                                    const Tablebase* tables, const GameObserver& observer = {});

// If the game was forfeited, prints why and where, and the end of the loser's standard error.
void ReportForfeit(const MatchSettings& settings, const GameResult& result);

}  // namespace baghchal
