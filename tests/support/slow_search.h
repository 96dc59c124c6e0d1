// Plain minimax over Game, with no table and no pruning but the obvious: the search's slow twin.
#pragma once

#include <algorithm>

#include "engine/rules/game.h"

namespace baghchal {

// Whether `side` can force a win within `plies`, under the game's rules and history.
inline bool CanForceWin(Game& game, Side side, int plies) {
  if (game.IsOver()) return Winner(game.Status()) == side;
  if (plies == 0) return false;
  const auto wins = [&](Move move) {
    game.Play(move);
    const bool won = CanForceWin(game, side, plies - 1);
    game.Undo();
    return won;
  };
  const MoveList moves = game.LegalMoves();
  return game.position().to_move() == side ? std::ranges::any_of(moves, wins)
                                           : std::ranges::all_of(moves, wins);
}

}  // namespace baghchal
