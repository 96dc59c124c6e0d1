// What is kept of a finished game.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "engine/rules/game.h"

namespace baghchal {

struct GameResult {
  std::int64_t number = 0;  // In the schedule.
  std::optional<Side> winner;
  // The loser's fault, if any: "crash", "hang", "flood", "illegal move" or "time".
  std::string forfeit;
  std::string reason;                          // In words.
  std::deque<std::string> error_output;        // After a forfeit: the end of the loser's stderr.
  int moves_played = 0;                        // By the engines, after the opening.
  std::optional<std::array<int, 2>> mistakes;  // By Side. Set only if every move was judged.
  std::string pgn;
  std::optional<Game> game;  // Includes the opening. Nothing if a stored `pgn` is damaged.

  int MovesBy(Side side) const {
    const bool moved_last = (game ? Opponent(game->position().to_move()) : kGoats) == side;
    return (moves_played + (moved_last ? 1 : 0)) / 2;
  }
};

}  // namespace baghchal
