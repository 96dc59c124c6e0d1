// Iterative deepening at the root, for one thread: each depth in turn, one line at a time.
#pragma once

#include <functional>
#include <span>

#include "engine/search/alpha_beta.h"
#include "engine/search/root_moves.h"
#include "engine/search/traps.h"

namespace baghchal {

// The parameters of one thread's iterative deepening.
struct RootTask {
  int line_count = 1;
  // Optional. Before each depth it sorts the drawing moves by pressure. The search then picks the
  // first of them that still draws, unless another move wins.
  TrapSetter* traps = nullptr;
  bool full_trap_info = false;
};

class IterativeDeepening {
 public:
  IterativeDeepening(const SearchContext& context, ThreadData& thread_data, RootMoves moves,
                     const RootTask& task);

  // Searches until a limit says to stop, calling `on_iteration` after each whole depth.
  void SearchAsMain(const std::function<void()>& on_iteration);
  // Searches only to fill the shared table (Lazy SMP), until the supervisor finishes the search.
  // Helpers are numbered from 1.
  void SearchAsHelper(int helper);

  // The moves, best first, as of the last completed depth or a better move found since.
  const RootMoves& ranking() const { return ranking_; }
  int selective_depth() const { return tree_.selective_depth(); }

 private:
  std::span<RootMove> ShownMoves() {
    return std::span(moves_).first(CountToCover(moves_, task_.line_count));
  }
  Score SortScore(Score score) const;
  bool SearchDepth(int depth);
  void SearchLine(int pv_index, int depth);
  Score SearchCandidates(int pv_index, int depth, Window window);
  Line SearchMove(const RootMove& root, int move_index, int depth, Window window);
  void CompleteMateLines();
  void CompleteTrapInfo(int depth);
  void KeepBetterMove(int depth);
  bool CanStopEarly(int depth);

  const SearchContext context_;
  ThreadData& thread_data_;
  AlphaBeta tree_;
  RootMoves moves_;  // Reordered during an iteration.
  RootMoves ranking_;
  const RootTask task_;
};

}  // namespace baghchal
