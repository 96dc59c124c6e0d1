// Short forced sequences with a goal that a beginner can see on the board.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/eval/score.h"
#include "engine/rules/game.h"

namespace baghchal {

// The tigers that cannot move, and still could not if the others made room.
Bitboard ShutInTigers(const Position& position);
// The empty points that no tiger can reach, by slides or jumps, while every goat stays where it is.
Bitboard WalledOffPoints(const Position& position);

struct Goal {
  // The tigers play for the first. The goats play for the others, and may lose no goat on the way.
  enum class Kind : std::uint8_t { kCapture, kShutIn, kWall };

  Kind kind;
  Position start;  // The goal is to have one more capture, tiger or point than here.
  // The worth of a game's last position to the side that has just moved.
  std::function<Score(const Game&)> evaluate;
  Score min_score;  // The goal counts only where it is worth at least this to the attacker.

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
