// The result of every legal move, for a diagram.
#pragma once

#include <functional>
#include <vector>

#include "engine/engine.h"

namespace baghchal {

struct MoveValue {
  Move move;
  Outcome outcome;  // For its player.
  bool proven;
};

// Empty if the game is over. Infinite `limits` stand for the default ones.
absl::StatusOr<std::vector<MoveValue>> ValueEveryMove(
    Engine& engine, const Game& game, Limits limits, const std::function<bool()>& should_stop = {});

}  // namespace baghchal
