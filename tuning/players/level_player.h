// One of our own levels, playing inside the runner. So `rate` needs no other program, and meets
// the very levels whose ratings it knows.
#pragma once

#include <memory>

#include "engine/engine.h"
#include "tuning/players/player.h"

namespace baghchal {

class LevelPlayer final : public Player {
 public:
  explicit LevelPlayer(Level level) : level_(level) {}

  absl::Status Start() override;
  absl::Status NewGame(int seed) override;
  absl::StatusOr<Answer> Think(const Game& game, const Limits& limits, Duration timeout) override;
  std::deque<std::string> Kill() override { return {}; }

 private:
  const Level level_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace baghchal
