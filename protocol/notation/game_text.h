// Games and their endings as text.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "engine/rules/game.h"
#include "protocol/io/words.h"

namespace baghchal {

// Reads "startpos", "fen FEN" or a bare FEN, and then perhaps "moves M...".
absl::StatusOr<Game> ParseGame(Words words, const Rules& rules);
// Stops at the first move that is refused.
absl::Status PlayMoves(Game& game, Words moves);

// The protocol's words: "ongoing", "tigers captures", "draw repetition" and so on.
std::string FormatStatus(GameStatus status);
// For people: "The goats win: the tigers are trapped".
std::string DescribeEnding(GameStatus ending);

// "win", "draw" or "loss".
std::string FormatOutcome(Outcome outcome);
// "goats" or "tigers".
std::string FormatSide(Side side);

// The board with its lines, and beside it the state of the game. There is no last line end.
std::string DrawBoard(const Game& game);

}  // namespace baghchal
