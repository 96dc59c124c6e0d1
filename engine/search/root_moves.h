// The moves at the root. Moves that are symmetric to one another are searched once.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/rules/game.h"
#include "engine/search/report.h"
#include "engine/search/tablebase_hit.h"
#include "engine/system/random.h"

namespace baghchal {

struct RootMove {
  Line line;  // The latest result. Its first move never changes.
  // The symmetries that map this move to each move that it stands for, the identity first.
  std::vector<Symmetry> symmetries;
  // Set by a probe, or if the move ends the game. It is for the side to move at the root.
  std::optional<TablebaseHit> tb_hit;
  TrapInfo trap_info;

  Move move() const { return line.moves.front(); }
  bool is_proven() const { return tb_hit && tb_hit->is_proven; }
};

using RootMoves = std::vector<RootMove>;

// Keeps only `search_moves`, unless that is empty. With `random` the moves are shuffled, which
// varies the choice among equally good ones.
RootMoves ListRootMoves(const Game& game, std::span<const Move> search_moves, Random* random);

// How many of `moves` are needed to fill `line_count` lines, counting their symmetric duplicates.
int CountToCover(const RootMoves& moves, int line_count);

// The first `line_count` lines, with each move followed by those that are symmetric to it.
std::vector<Line> ExpandSymmetricLines(const RootMoves& moves, int line_count);

}  // namespace baghchal
