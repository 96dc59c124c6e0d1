// The moves that a search chooses among. Moves that are images of one another are searched once.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/rules/game.h"
#include "engine/search/advice.h"
#include "engine/search/report.h"
#include "engine/system/random.h"

namespace baghchal {

struct RootMove {
  Line line;  // The latest that is known. Its first move never changes.
  // One symmetry for each equal move that this one stands for, the identity first.
  std::vector<Symmetry> images;
  // From the tables or the end of the game, for the side to move at the root.
  std::optional<Advice> advice;

  Move move() const { return line.moves.front(); }
};

using RootMoves = std::vector<RootMove>;

// `search_moves` are legal moves to keep; all are kept if it is empty. With `random`, chance picks
// their order and which of several images is searched, and so which of equal moves is played.
RootMoves ListRootMoves(const Game& game, std::span<const Move> search_moves, Random* random);

// How many of the first `moves` it takes to fill `line_count` lines.
int CountToCover(const RootMoves& moves, int line_count);

// The first `line_count` lines, with each move's images spelled out after it.
std::vector<Line> SpellOutLines(const RootMoves& moves, int line_count);

}  // namespace baghchal
