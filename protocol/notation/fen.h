// Positions as text: "T3T/5/5/5/T3T g 20 0" is ranks 5 to 1, the side to move, the goats in hand
// and the goats captured.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/rules/position.h"

namespace baghchal {

absl::StatusOr<Position> ParseFen(std::string_view fen);
std::string FormatFen(const Position& position);

// The board field alone, with the given letters for the pieces.
std::string FormatBoard(const Position& position, char tiger = 'T', char goat = 'G');

}  // namespace baghchal
