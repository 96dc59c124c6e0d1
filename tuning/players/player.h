// Something that chooses moves under the runner's control.
#pragma once

#include <deque>
#include <string>

#include "absl/status/statusor.h"
#include "engine/rules/game.h"
#include "tuning/players/replies.h"

namespace baghchal {

class Player {
 public:
  virtual ~Player() = default;

  // Starts the engine unless it is running. A failure is no forfeit: the run cannot go on.
  virtual absl::Status Start() = 0;

  // These need a running engine, and fail only by its fault. An error has the codes of Process, and
  // a message that says what the engine did.
  virtual absl::Status NewGame(int seed) = 0;
  // `limits` has the clocks as they stand.
  virtual absl::StatusOr<Answer> Think(const Game& game, const Limits& limits,
                                       Duration timeout) = 0;

  // Ends an engine that is at fault, and returns the end of its standard error.
  virtual std::deque<std::string> Kill() = 0;
};

}  // namespace baghchal
