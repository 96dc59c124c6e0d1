// Moves as text: "c3" places, "a1b2" slides and "a1c3" jumps. Input may also be written "a1-b2",
// "a1xc3" or "G@c3", in either letter case.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/rules/game.h"

namespace baghchal {

std::optional<Point> ParsePoint(std::string_view text);
std::string FormatPoint(Point point);

// Checks the spelling only.
absl::StatusOr<Move> ParseMove(std::string_view text);
// An error starts with the move as written and says which rule it breaks.
absl::StatusOr<Move> ParseLegalMove(const Game& game, std::string_view text);

struct Illegality {
  const char* rule;  // As the API's `why` names it, such as "occupied".
  absl::Status error;
};
// The first rule that an illegal move breaks.
Illegality WhyIllegal(const Game& game, Move move);

// Move{} is "none".
std::string FormatMove(Move move);
std::string FormatMoves(std::span<const Move> moves);

inline constexpr int kMaxFirstMoveNumber = 1'000'000;
// The number of the move at `ply`, counted from 0. A goat move and its reply share one.
std::size_t MoveNumber(const Game& game, std::size_t ply);
// The side that moves there. `ply` may lie past the end of the game.
Side SideAt(const Game& game, std::size_t ply);
// "3." before the goats' move, and "3..." before the tigers'.
std::string FormatMoveNumber(const Game& game, std::size_t ply);
// "3... a1b2 4. c3", for moves that start at `ply` of the game.
std::string FormatNumberedMoves(const Game& game, std::size_t ply, std::span<const Move> moves);

}  // namespace baghchal
