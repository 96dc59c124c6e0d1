// The one definition of a mistake, for reviews, matches, suites, the API and Python.
//
// A move is a mistake if another legal move has a better outcome. A move's outcome is the tables'
// for the position that it leads to, and the game's history changes that in two ways only:
//
// - A move draws if it repeats a position for the third time, or if it would win but lets the
//   opponent do that. This does not apply to a game that was played on past such a repetition.
// - A move that ends the game at the move limit draws, and is never a mistake.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/rules/game.h"
#include "engine/tables/tablebase.h"

namespace baghchal {

constexpr bool IsMistake(Outcome played, Outcome best) { return played < best; }

struct JudgedMove {
  ExactValue after;  // The value of the position after the move, for the opponent.
  // For a mistake, the moves that have the best outcome, and the best of their values.
  std::vector<Move> best_moves;
  ExactValue best;

  bool is_mistake() const { return !best_moves.empty(); }
};

// Judges game.moves()[first] up to, but not including, game.moves()[end]. A move gets no result if
// the tables lack a position, or if `give_up` returns true before a read from the disk.
std::vector<std::optional<JudgedMove>> JudgeMoves(const Tablebase& tables, const Game& game,
                                                  std::size_t first, std::size_t end,
                                                  const std::function<bool()>& give_up = {});

}  // namespace baghchal
