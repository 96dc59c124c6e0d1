// Playing to win a drawn position: ranks the root moves that keep the draw by their pressure.
#pragma once

#include <vector>

#include "engine/search/pressure_tree.h"
#include "engine/search/root_moves.h"

namespace baghchal {

class TrapSetter {
 public:
  // Gives each unprobed move its static score, to decide whether it draws until it is searched.
  // With `random`, the choice varies among moves of nearly equal pressure. Otherwise an opponent
  // who has held one game could repeat it.
  TrapSetter(const SearchContext& context, PressureMemory& memory, RootMoves& moves,
             Random* random);

  // Whether the best move draws and at least one other move does too.
  static bool HasChoice(const RootMoves& moves);

  // Grows the tree to `depth` squared visits, or until it is full, and gives each move its
  // pressure. Then sorts the moves: wins, draws by pressure, losses. If none of the first
  // `line_count` lines draws, it neither grows the tree nor sorts.
  void Rank(RootMoves& moves, int line_count, int depth);
  // Gives the move the likeliest trap that the tree already holds.
  void ReadTrap(RootMove& root);
  // If a drawing move has no trap yet, follows its likeliest line further in search of one.
  void FindTrap(RootMove& root, int depth);

 private:
  struct Candidate {
    PressureNode node;
    double discount;  // The factor on its pressure, from HistoryDiscount.
    double noise;     // Added to its pressure for choosing a move, but not reported.
  };

  Candidate& CandidateFor(const RootMove& root);
  void KeepTrap(RootMove& root, std::vector<Move> trap) const;
  void Grow(const RootMoves& moves, int shown, int depth);

  const SearchContext context_;
  PressureSearch search_;
  std::vector<Candidate> candidates_;  // One for each root move.
  int visits_ = 0;
};

}  // namespace baghchal
