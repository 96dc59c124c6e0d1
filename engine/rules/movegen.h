// Move generation. Game adds the endings and the ban on repetition.
#pragma once

#include "engine/rules/board.h"
#include "engine/rules/move.h"
#include "engine/rules/position.h"

namespace baghchal {

// The empty points where a tiger could land with a capture, whoever is to move.
constexpr Bitboard CaptureLandings(const Position& position) {
  return Landings(position.tigers(), position.goats()) & position.empty();
}

// Whether the tigers are to move and have a capture that wins the game.
constexpr bool CanCaptureFifthGoat(const Position& position) {
  return position.to_move() == kTigers && position.captured() == kCapturesToWin - 1 &&
         CaptureLandings(position) != 0;
}

// Calls visit(move) for each capture that the tigers have, whoever is to move.
template <typename Visitor>
constexpr void ForEachJump(const Position& position, Visitor visit) {
  for (const Point to : PointsOf(CaptureLandings(position))) {
    for (const Point from : PointsOf(kJumpsFrom[to] & position.tigers())) {
      if (Contains(position.goats(), Between(from, to))) visit(Move{from, to});
    }
  }
}

template <typename Visitor>
constexpr void ForEachSlide(Bitboard pieces, Bitboard empty, Visitor visit) {
  for (const Point from : PointsOf(pieces)) {
    for (const Point to : PointsOf(kStepsFrom[from] & empty)) visit(Move{from, to});
  }
}

// Calls visit(move) for each move of the side to move, captures first.
template <typename Visitor>
constexpr void ForEachMove(const Position& position, Visitor visit) {
  if (position.to_move() == kTigers) {
    ForEachJump(position, visit);
    ForEachSlide(position.tigers(), position.empty(), visit);
  } else if (position.IsSlidingPhase()) {
    // There are at most five empty points, so it is quicker to start from them.
    ForEachSlide(position.empty(), position.goats(), [&](Move back) {
      visit(Move{back.to, back.from});
    });
  } else {
    for (const Point to : PointsOf(position.empty())) visit(Move::Placement(to));
  }
}

inline MoveList GenerateMoves(const Position& position) {
  MoveList moves;
  ForEachMove(position, [&](Move move) { moves.push_back(move); });
  return moves;
}

// Whether ForEachMove would visit `move`, which must follow the board's lines.
constexpr bool HasMove(const Position& position, Move move) {
  if (!Contains(position.empty(), move.to)) return false;
  if (position.to_move() == kTigers) {
    return Contains(position.tigers(), move.from) &&
           (!move.IsJump() || Contains(position.goats(), move.Victim()));
  }
  if (!position.IsSlidingPhase()) return move.IsPlacement();
  return Contains(position.goats(), move.from) && !move.IsJump();
}

// The tigers that can slide or jump in one direction. None can do both.
constexpr Bitboard TigersMoving(const Direction& way, const Position& position) {
  const Bitboard sliding = way.can_step & way.Shift(position.empty(), -1);
  const Bitboard jumping =
      way.can_jump & way.Shift(position.goats(), -1) & way.Shift(position.empty(), -2);
  return position.tigers() & (sliding | jumping);
}

constexpr bool HasMoves(const Position& position) {
  if (position.to_move() == kGoats) {
    return !position.IsSlidingPhase() || (Neighbours(position.goats()) & position.empty()) != 0;
  }
  for (const Point tiger : PointsOf(position.tigers())) {
    if ((kStepsFrom[tiger] & position.empty()) != 0) return true;
  }
  return CaptureLandings(position) != 0;
}

// Whether the game is over whatever its history.
constexpr bool HasEnded(const Position& position) {
  return position.captured() == kCapturesToWin || !HasMoves(position);
}

}  // namespace baghchal
