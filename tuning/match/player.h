// One engine under the runner's control. It is never waited for past a deadline, and after any
// fault it is killed, to be started afresh for its next game.
#pragma once

#include <memory>
#include <string>

#include "absl/status/statusor.h"
#include "engine/rules/game.h"
#include "tuning/match/replies.h"
#include "tuning/match/settings.h"
#include "tuning/process/process.h"

namespace baghchal {

// Errors have the codes of Process, and a message that says what the engine did.
class Player {
 public:
  Player(EngineSpec spec, const Rules& rules) : spec_(std::move(spec)), rules_(rules) {}
  Player(Player&&) = default;
  ~Player();

  absl::Status Start();
  const Introduction& introduction() const { return introduction_; }

  // Starts the engine if need be. It gets `seed` if it has a Seed option that the user has not set.
  absl::Status NewGame(int seed);
  // `position` is the position command, and `limits` has the clocks as they stand.
  absl::StatusOr<Answer> Think(const std::string& position, const Limits& limits, Duration timeout);
  void Kill() { process_.reset(); }

 private:
  absl::Status Handshake(const std::string& protocol);
  absl::Status SendOptions();
  absl::Status Synchronise(const std::string& commands,
                           const std::function<void(Words)>& on_line = {});
  std::string* OfferedOption(const std::string& name);
  absl::Status Fault(const absl::Status& cause, const std::string& awaited);

  EngineSpec spec_;
  Rules rules_;
  Introduction introduction_;
  std::unique_ptr<Process> process_;
};

}  // namespace baghchal
