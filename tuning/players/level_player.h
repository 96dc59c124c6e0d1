// One of our own levels, playing inside the runner. So `rate` needs no other program, and its
// opponents are exactly the levels whose ratings it knows.
#pragma once

#include "engine/engine.h"
#include "engine/system/status_macros.h"
#include "protocol/formats/notation/move_text.h"
#include "tuning/players/player.h"

namespace baghchal {

class LevelPlayer final : public Player {
 public:
  explicit LevelPlayer(Level level, std::function<bool()> should_stop = {})
      : level_(level), should_stop_(std::move(should_stop)) {}

  absl::Status Start() override {
    if (engine_) return absl::OkStatus();
    ASSIGN_OR_RETURN(engine_, Engine::Create({}));
    return absl::OkStatus();
  }

  absl::Status NewGame(int seed) override {
    RETURN_IF_ERROR(engine_->Configure({.seed = seed}));
    engine_->NewGame();
    return absl::OkStatus();
  }

  absl::StatusOr<Answer> Think(const Game& game, const Limits& limits,
                               Duration /*timeout*/) override {
    ASSIGN_OR_RETURN(const Report report,
                     engine_->SearchOrCancel(game, {.limits = limits, .level = level_},
                                             {.should_stop = should_stop_}));
    return Answer{
        .move = FormatMove(report.BestMove()),
        .score = report.best().score,
        .cost = {report.best().depth, static_cast<std::int64_t>(report.nodes), report.elapsed}};
  }

  std::deque<std::string> Kill() override { return {}; }

 private:
  const Level level_;
  const std::function<bool()> should_stop_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace baghchal
