// The commands of `play` that study the game and leave it as it is. Each returns its text.
#pragma once

#include <functional>
#include <string>

#include "engine/engine.h"
#include "protocol/formats/records/game_record.h"

namespace baghchal {

// The coach always searches at full strength, whatever the opponent's level.
class Coach {
 public:
  Coach(Engine& engine, const Limits& limits, std::function<bool()> should_stop)
      : engine_(engine), limits_(limits), should_stop_(std::move(should_stop)) {}

  absl::StatusOr<std::string> Hint(const Game& game);
  absl::StatusOr<std::string> Analyse(const Game& game);
  absl::StatusOr<std::string> Why(const Game& game, Move move);
  // Explains the last move of each side.
  absl::StatusOr<std::string> WhyLastMoves(const Game& game);
  absl::StatusOr<std::string> ReviewOf(const GameRecord& record);

 private:
  Limits StudyLimits() const;

  Engine& engine_;
  const Limits limits_;
  const std::function<bool()> should_stop_;
};

}  // namespace baghchal
