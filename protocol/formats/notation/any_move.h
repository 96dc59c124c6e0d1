// Moves in whichever notation: ours, PyPI's, OBX, libbaghchal's, or the short one of XBoard's PGN.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "engine/rules/game.h"

namespace baghchal {

// Whether it is spelled like a move of some notation.
bool IsMoveLike(const std::string& text);

// Reads the moves of one game.
class MoveReader {
 public:
  // An error starts with the move as written.
  absl::StatusOr<Move> Read(const Game& game, const std::string& text);

 private:
  // Whether the game's moves are in OBX. OBX reverses the ranks, so it must not be mixed in.
  std::optional<bool> is_obx_;
};

}  // namespace baghchal
