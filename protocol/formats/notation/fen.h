// Positions as text: "T3T/5/5/5/T3T g 20 0" is ranks 5 to 1, the side to move, the goats in hand
// and the goats captured.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/rules/game.h"

namespace baghchal {

// A position with whatever else its notation said.
struct WrittenPosition {
  Position position;
  MoveCounters counters;
  bool is_obx = false;            // In OBX, consecutive lines may make up one game.
  std::optional<Move> last_move;  // Set if it is given and could have led here.
  absl::Status warning;           // OK if there is none.
};

absl::StatusOr<Position> ParseFen(std::string_view fen);
std::string FormatFen(const Position& position);

// Builds a position from the parts that every notation has. Either count may be omitted, and is
// then derived. `empty` is the letter for an empty point in notations that use no digits.
absl::StatusOr<Position> PositionFrom(const std::string& board, Side to_move,
                                      std::optional<int> in_hand, std::optional<int> captured,
                                      std::optional<char> empty = {});

// 'T', 'G', or else `empty`.
char PieceOn(const Position& position, Point point, char empty);

// The board field alone, with the given letter for a tiger.
std::string FormatBoard(const Position& position, char tiger = 'T');

// A letter for each point, or '\0' for none. FormatRanks writes them like a FEN's board field.
using PointLetters = std::array<char, kPointCount>;
std::string FormatRanks(const PointLetters& letters);

}  // namespace baghchal
