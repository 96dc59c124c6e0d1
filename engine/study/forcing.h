// Short forced sequences with a goal that a beginner can see on the board.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/eval/score.h"
#include "engine/rules/game.h"

namespace baghchal {

// The tigers that cannot move, even if the other tigers get out of their way.
Bitboard ShutInTigers(const Position& position);
// The empty points that no tiger can reach, by slides or jumps, while every goat stays where it is.
Bitboard WalledOffPoints(const Position& position);

struct Goal {
  // kCapture is the tigers' goal. The others are the goats', who must lose no goat on the way.
  enum class Kind : std::uint8_t { kCapture, kShutIn, kWall };

  Kind kind;
  Position start;  // The goal is one more capture, shut-in tiger or walled-off point than here.
  // Scores a game's last position for the side that has just moved.
  std::function<Score(const Game&)> evaluate;
  Score min_score;  // The goal counts only in a position that scores at least this.

  Side attacker() const { return kind == Kind::kCapture ? kTigers : kGoats; }
};

struct ForcedLine {
  std::vector<Move> moves;  // The quickest attack against the longest defence.
  Point point;              // Of the captured goat, the shut-in tiger or the wall's empty point.
};

// Tries every defence, so the line is a proof. The attacker has at most `max_moves` more moves.
// `game` must end with a move, which may itself have reached the goal.
std::optional<ForcedLine> Force(Game game, const Goal& goal, int max_moves);

}  // namespace baghchal
