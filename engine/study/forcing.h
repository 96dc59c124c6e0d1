// Forced sequences with a goal that a beginner can see on the board.
#pragma once

#include <optional>
#include <vector>

#include "engine/rules/game.h"
#include "engine/study/line_judge.h"

namespace baghchal {

// The tigers that cannot move, even if the other tigers get out of their way.
Bitboard ShutInTigers(const Position& position);
// The empty points that no tiger can reach, by slides or jumps, while every goat stays where it is.
Bitboard WalledOffPoints(const Position& position);

struct Goal {
  // kCapture is the tigers' goal. The others are the goats', who must lose no goat on the way.
  enum class Kind : std::uint8_t { kCapture, kShutIn, kWall };

  Kind kind = Kind::kCapture;
  Position start;  // The goal is more captures, shut-in tigers or walled-off points than here.
  // The goal counts only where the attacker has at least this outcome. With kLoss it always counts.
  Outcome outcome = Outcome::kLoss;
  int count = 1;  // How many more.

  Side attacker() const { return kind == Kind::kCapture ? kTigers : kGoats; }
  bool WinsGame() const {
    return kind == Kind::kCapture && start.captured() + count >= kCapturesToWin;
  }
  // Whether `position`, which follows a move of the attacker's, has the goal on the board.
  bool IsShownBy(const Position& position) const;
};

struct ForcedLine {
  std::vector<Move> moves;  // The quickest attack against the longest defence that is no mistake.
  Bitboard points = 0;      // Of the captured goats, the shut-in tigers or the wall's empty points.
};

// These try every defence, once `move` is played in the last position of the judge's game. They
// count the attacker's moves, which include `move` if it is the attacker's. A search that grows too
// large is given up, so a goal may be neither forced nor preventable.

std::optional<int> MovesToForce(LineJudge& judge, Move move, const Goal& goal, int max_moves);
// The goal's outcome must be the one that the attacker has after `move`.
bool IsPreventable(LineJudge& judge, Move move, const Goal& goal, int max_moves);
// `moves` is what MovesToForce returned. Guessed outcomes can contradict one another, and then
// there may be no line.
std::optional<ForcedLine> Force(LineJudge& judge, Move move, const Goal& goal, int moves);

}  // namespace baghchal
