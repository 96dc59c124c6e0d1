// All that is kept of a finished game.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "engine/rules/position.h"

namespace baghchal {

struct GameResult {
  std::int64_t number = 0;  // In the schedule.
  std::optional<Side> winner;
  // The loser's fault, if any: "crash", "hang", "flood", "illegal move" or "time".
  std::string forfeit;
  std::string reason;  // In words.
  int moves_played = 0;
  std::optional<std::array<int, 2>> mistakes;  // By Side, where tables judged every move.
  std::string pgn;
};

}  // namespace baghchal
