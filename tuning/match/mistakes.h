// Counts a match's mistakes, as engine/tables/mistakes.h defines them.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "engine/tables/tablebase.h"
#include "protocol/formats/records/game_record.h"
#include "tuning/match/game_result.h"

namespace baghchal {

// Those among the last `count` moves, as indices into game.moves(). Nothing if the tables lack a
// position.
std::optional<std::vector<std::size_t>> FindMistakes(const Tablebase& tables, const Game& game,
                                                     std::size_t count);
std::array<int, 2> CountBySide(const Game& game, const std::vector<std::size_t>& plies);

// What ends the comment on such a move.
inline constexpr const char* kMistakeMark = " mistake";

// Release 1 marked the move that ended a won game by repetition or the move limit. This counts the
// marks of such a game again, without that one.
void CorrectOldCount(const GameRecord& record, GameResult& result);
// Counts the mistakes of a game that was played without tables. `tables` may be null.
GameResult Judged(GameResult result, const Tablebase* tables);

}  // namespace baghchal
