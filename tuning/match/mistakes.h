// Finds the moves of a game that changed its result with perfect play.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/rules/game.h"
#include "engine/tables/tablebase.h"

namespace baghchal {

// Those among the last `count` moves, as indices into game.moves(). Nothing if the tables lack a
// position. Only the positions matter, so a draw by repetition or the move limit is no one's fault.
std::optional<std::vector<std::size_t>> FindMistakes(const Tablebase& tables, const Game& game,
                                                     std::size_t count);

std::array<int, 2> CountBySide(const Game& game, const std::vector<std::size_t>& plies);

}  // namespace baghchal
