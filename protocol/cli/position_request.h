// A position named on the command line.
#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/rules/game.h"

namespace baghchal {

struct PositionRequest {
  std::vector<std::string> position;  // One argument or several. None means the start.
  std::string moves;

  // Prints any warning. `last_move` receives the last move that an OBX position records.
  absl::StatusOr<Game> ToGame(const Rules& rules, std::optional<Move>* last_move = nullptr) const;
};

}  // namespace baghchal
