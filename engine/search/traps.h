// Playing to win a drawn position: ranks the root moves that keep the draw by their pressure.
#pragma once

#include <vector>

#include "engine/search/pressure_tree.h"
#include "engine/search/root_moves.h"

namespace baghchal {

class TrapSetter {
 public:
  // Gives each move its static score, which tells whether it draws until it has been searched.
  // With `random` the choice varies among moves of nearly equal pressure. Otherwise an opponent who
  // has held one game could hold it again and again.
  TrapSetter(const SearchContext& context, TranspositionTable& opponent_tt, RootMoves& moves,
             Random* random);

  // Whether the best move draws, and another does too.
  static bool HasChoice(const RootMoves& moves);

  // Grows the tree to `depth` squared visits, and gives each move its pressure.
  // Then it sorts them by pressure, behind the moves that win and ahead of those that lose.
  // Nothing is spent or moved if none of the first `line_count` lines draws.
  void Rank(RootMoves& moves, int line_count, int depth);
  // Gives the move the likeliest trap that the tree already holds.
  void ReadTrap(RootMove& root);
  // If a drawing move has no trap yet, follows its likeliest line further in search of one.
  void FindTrap(RootMove& root, int depth);

 private:
  struct Candidate {
    PressureNode node;
    double discount;  // The share of its pressure that the game's history leaves it.
    double noise;     // Added to its pressure in choosing, but not in reports.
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
