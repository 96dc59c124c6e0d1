#include "tuning/players/level_player.h"

#include "engine/system/status_macros.h"
#include "protocol/formats/notation/move_text.h"

namespace baghchal {

absl::Status LevelPlayer::Start() {
  if (engine_) return absl::OkStatus();
  ASSIGN_OR_RETURN(engine_, Engine::Create({}));
  return absl::OkStatus();
}

absl::Status LevelPlayer::NewGame(int seed) {
  RETURN_IF_ERROR(engine_->Configure({.seed = seed}));
  engine_->NewGame();
  return absl::OkStatus();
}

absl::StatusOr<Answer> LevelPlayer::Think(const Game& game, const Limits& limits,
                                          Duration /*timeout*/) {
  ASSIGN_OR_RETURN(const Report report, engine_->Search(game, {.limits = limits, .level = level_}));
  return Answer{.move = FormatMove(report.BestMove()),
                .score = report.best().score,
                .depth = report.best().depth,
                .elapsed = report.elapsed};
}

}  // namespace baghchal
