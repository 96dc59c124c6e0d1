// The notation of the Python package baghchal. B is a tiger, and a point is its row from the top,
// then its column: "G33" places, "B1122" slides and "Bx1133" jumps.
#pragma once

#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "engine/rules/game.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/text/words.h"

namespace baghchal::pypi {

// "B3B/5/5/5/B3B G 0", where the number counts the goats' moves.
absl::StatusOr<WrittenPosition> ParsePosition(Words words);

// `text` is in lower case. The letters are not checked against the move.
std::optional<Move> ParseMove(const std::string& text);

// One line. The package knows no set-up position, so that is written "POSITION moves M...".
// `result` is PGN's.
std::string FormatGame(const Game& game, const std::string& result);

// How many plies of the game the package accepts before it declares a draw. In the sliding phase it
// counts the repetitions of a board regardless of the side to move.
std::size_t PliesUntilDraw(const Game& game);

}  // namespace baghchal::pypi
