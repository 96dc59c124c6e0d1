// Positions as text: "T3T/5/5/5/T3T g 20 0" is ranks 5 to 1, the side to move, the goats in hand
// and the goats captured.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/rules/position.h"

namespace baghchal {

// A position with whatever else its notation said.
struct WrittenPosition {
  Position position;
  bool is_obx = false;            // In OBX, consecutive lines may make up one game.
  std::optional<Move> last_move;  // If one is given, and it can have led here.
  absl::Status warning;           // OK if there is none.
};

absl::StatusOr<Position> ParseFen(std::string_view fen);
std::string FormatFen(const Position& position);

// From the parts that every notation has. One of the two counts may be left to follow from the
// other. `empty` is the letter for an empty point, where digits are not used.
absl::StatusOr<Position> PositionFrom(const std::string& board, Side to_move,
                                      std::optional<int> in_hand, std::optional<int> captured,
                                      std::optional<char> empty = {});

// 'T', 'G', or else `empty`.
char PieceOn(const Position& position, Point point, char empty);

// The board field alone, with the given letter for a tiger.
std::string FormatBoard(const Position& position, char tiger = 'T');

// Any letters in the form of a board field. A point with none has '\0'.
using PointLetters = std::array<char, kPointCount>;
std::string FormatRanks(const PointLetters& letters);

}  // namespace baghchal
