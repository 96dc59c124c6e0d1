// Iterative deepening at the root, for one thread: each depth in turn, one line at a time.
#pragma once

#include <functional>

#include "engine/search/alpha_beta.h"
#include "engine/search/root_moves.h"
#include "engine/search/traps.h"

namespace baghchal {

class IterativeDeepening {
 public:
  IterativeDeepening(const SearchContext& context, ThreadData& thread_data, RootMoves moves,
                     int line_count);

  // Searches until a limit says to stop, calling `on_iteration` after each whole depth. `traps`, if
  // there is one, gets a share of each depth and orders the drawing moves.
  void SearchAsMain(TrapSetter* traps, const std::function<void()>& on_iteration);
  // Searches only to fill the shared table (Lazy SMP), until the supervisor finishes the search.
  // Helpers are numbered from 1.
  void SearchAsHelper(int helper);

  // Best first, as of the last whole depth and of any better move found since.
  const RootMoves& ranking() const { return ranking_; }
  int selective_depth() const { return tree_.selective_depth(); }

 private:
  bool SearchDepth(int depth);
  void SearchLine(int pv_index, int depth);
  Score SearchCandidates(int pv_index, int depth, Window window);
  Line SearchMove(const RootMove& root, int move_index, int depth, Window window);
  void CompleteMateLines();
  void KeepBetterMove(int depth);
  bool CanStopEarly(int depth, bool setting_traps) const;

  const SearchContext context_;
  AlphaBeta tree_;
  RootMoves moves_;  // In flux during an iteration.
  RootMoves ranking_;
  const int line_count_;
};

}  // namespace baghchal
