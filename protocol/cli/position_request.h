// A position named on the command line.
#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/rules/game.h"

namespace baghchal {

struct PositionRequest {
  std::vector<std::string> position;  // In one argument or several. The start, if there is none.
  std::string moves;

  // Prints any warning. `last_move` gets the one that an OBX position names.
  absl::StatusOr<Game> ToGame(const Rules& rules, std::optional<Move>* last_move = nullptr) const;
};

}  // namespace baghchal
