// XBoard's notation for positions, and for the moves of its PGN. The goats are White.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/text/words.h"

namespace baghchal::xboard {

// How the pieces move, in Betza's notation. It allows more diagonals than the board has, but XBoard
// needs it to load games.
inline constexpr const char* kGoatMoves = "K";
inline constexpr const char* kTigerMoves = "mKcafmK";
inline std::string VariantMen() { return absl::StrCat("G:", kGoatMoves, ";T:", kTigerMoves); }

// "t3t/5/5/5/t3t[GGG] w - - 0 1": the goats in hand are in brackets. The count of quiet plies and
// the move number may be left out.
absl::StatusOr<WrittenPosition> ParsePosition(Words words);
std::string FormatStart(const Game& game);

// "G@c3", "Ta1-b2", or a jump in two legs, "Ta1xb2-c3". XBoard thinks that every point has
// diagonals, so it could find a shorter spelling ambiguous.
std::string FormatPgnMove(Side side, Move move);

}  // namespace baghchal::xboard
