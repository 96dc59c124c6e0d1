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
  virtual bool is_running() const { return true; }

  // These need a running engine. An error has one of the kinds that Process lists, and is the
  // engine's fault unless it is kCancelled.
  virtual absl::Status NewGame(int seed) = 0;
  // `limits` has the time that is left on the clocks.
  virtual absl::StatusOr<Answer> Think(const Game& game, const Limits& limits,
                                       Duration timeout) = 0;

  // Adds a remark to the log of the engine's dialogue, if it has one.
  virtual void Log(const std::string& /*remark*/) {}

  // Ends an engine that is at fault, and returns the end of its standard error.
  virtual std::deque<std::string> Kill() = 0;
};

}  // namespace baghchal
