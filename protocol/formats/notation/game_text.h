// Games and their endings as text.
#pragma once

#include <array>
#include <string>

#include "absl/status/statusor.h"
#include "engine/rules/game.h"
#include "protocol/formats/notation/any_move.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/tokenizer.h"
#include "protocol/formats/text/words.h"

namespace baghchal {

inline constexpr std::size_t kMaxGamePlies = 100'000;
absl::Status CheckRoomForMove(const Game& game);

// Reads "startpos", "fen FEN" or a bare FEN, and then optionally "moves M...", in any notation.
// `start` receives the starting position with the other fields of its notation.
absl::StatusOr<Game> ParseGame(Words words, const Rules& rules, WrittenPosition* start = nullptr);
// Skips move numbers and marks. If a move is refused, none is played.
absl::Status PlayMoves(Game& game, Words words);
// Plays the move at the front of `tokens`, and removes its tokens.
absl::Status PlayMove(Game& game, MoveReader& reader, std::span<const Token>& tokens);

// The protocol's words: "ongoing", "tigers captures", "draw repetition" and so on.
std::string FormatStatus(GameStatus status);
// For people: "The goats win: the tigers are trapped".
std::string DescribeEnding(GameStatus ending);
// The ending, or else who is to move.
std::string DescribeState(const Game& game);

// As in PGN: "1-0" if the goats win, "0-1" or "1/2-1/2".
std::string FormatResult(std::optional<Side> winner);

// "win", "draw" or "loss".
std::string FormatOutcome(Outcome outcome);
// "goats" or "tigers".
std::string FormatSide(Side side);
// One of those, or "draw".
std::string FormatWinner(std::optional<Side> winner);
// "placement" or "sliding".
std::string FormatPhase(bool is_sliding);
// The finer phases of a test suite, by Phase.
inline constexpr std::array kPhaseNames = {"early placement", "late placement", "sliding"};

// The board with its lines, and beside it the state of the game. There is no last line end.
std::string DrawBoard(const Game& game);

}  // namespace baghchal
