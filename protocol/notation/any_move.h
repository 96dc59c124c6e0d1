// Moves in whichever notation: ours, PyPI's, OBX, libbaghchal's, or the short one of XBoard's PGN.
#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/rules/game.h"

namespace baghchal {

// One word of a list of moves, taken apart: "12.c3?" has a number, one move and a mark, and
// libbaghchal's "XXC3-A1B1" has two moves.
struct MoveWord {
  explicit MoveWord(const std::string& word);

  std::string number;  // With its dots.
  std::vector<std::string> moves;
  std::string mark;  // Such as "?" or "!!".
};

// Whether it is spelled like a move of some notation.
bool IsMoveLike(const std::string& text);

// Reads the moves of one game.
class MoveReader {
 public:
  // An error starts with the move as written.
  absl::StatusOr<Move> Read(const Game& game, const std::string& text);

 private:
  // Whether the game's moves are in OBX. Its ranks are reversed, so mixing notations is refused.
  std::optional<bool> is_obx_;
};

}  // namespace baghchal
