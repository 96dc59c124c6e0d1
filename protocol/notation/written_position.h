// A position as some notation gave it.
#pragma once

#include <optional>
#include <string>

#include "engine/rules/position.h"

namespace baghchal {

struct WrittenPosition {
  Position position;
  bool is_obx = false;            // There, the lines of a file may make a game.
  std::optional<Move> last_move;  // If one is given, and it can have led here.
  std::string warning;            // Empty if there is none.
};

}  // namespace baghchal
