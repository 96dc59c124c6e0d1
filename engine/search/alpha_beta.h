// One thread's search of the tree below the root: principal variation search.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/eval/hand_written.h"
#include "engine/eval/score_cache.h"
#include "engine/rules/game.h"
#include "engine/search/move_ordering.h"
#include "engine/search/parameters.h"
#include "engine/search/search_path.h"
#include "engine/search/supervisor.h"
#include "engine/search/tablebase_prober.h"
#include "engine/search/transposition_table.h"

namespace baghchal {

// What the threads of one search share.
struct SearchContext {
  const Game& game;
  const Limits& limits;
  TranspositionTable& tt;
  Supervisor& supervisor;
  const Network* network = nullptr;         // Null for the hand-written evaluation.
  const TablebaseProber* prober = nullptr;  // Null with no tablebase.
  SearchParameters parameters;
  Style style;  // Of the hand-written evaluation.
};

// What one thread keeps from one search to the next.
struct ThreadData {
  MoveHistory history;
  ScoreCache scores;
};

// Scores strictly between the two are exact. One at or below alpha is an upper bound on the true
// score, and one at or above beta a lower bound.
struct Window {
  Score alpha = -kInfinity;
  Score beta = kInfinity;

  Window operator-() const { return {-beta, -alpha}; }
  bool IsNull() const { return beta == alpha + 1; }
  // Asks only whether a score beats alpha.
  Window Null() const { return {alpha, alpha + 1}; }
};

class AlphaBeta {
 public:
  AlphaBeta(const SearchContext& context, ThreadData& thread_data);

  // The score of a root move, searched to `depth` plies with the move itself. It means nothing
  // once aborted(). `move_index` counts the moves tried before it with this window.
  Score SearchRootMove(Move move, int move_index, int depth, Window window);
  // The line that starts with the last root move searched, if that beat alpha.
  std::vector<Move> PrincipalVariation() const;

  // Until this is called no limit can abort the search, so that there is always a move.
  void AllowAbort() { may_abort_ = true; }
  bool aborted() const { return aborted_; }
  int selective_depth() const { return selective_depth_; }
  // Tells the supervisor of the nodes that it has not yet counted.
  void FlushNodes();

 private:
  // A score that may depend on the path taken, through a repetition or the move limit.
  // `depends_on_ply` is the earliest ply that it depends on, and no deeper node may store it.
  struct Value {
    Score score;
    int depends_on_ply = kMaxPly;

    Value operator-() const { return {-score, depends_on_ply}; }
  };

  struct Node {
    const Position& position;
    int ply;
    int depth;
    bool full_width;  // Nothing may be reduced or pruned here.
  };

  Value Search(const Position& position, int ply, int depth, Window window);
  Value SearchByConfidence(const Node& node, std::optional<TranspositionTable::Entry> entry,
                           Score estimate, Window window);
  Value SearchMoves(const Node& node, Move hash_move, Window window);
  Value SearchChild(const Node& node, Move move, const Position& child, int move_index,
                    Window window);
  Score Quiesce(const Position& position, int ply, Window window);

  bool RepeatsDecidedPosition(const Position& position, int ply, Window window) const;
  std::optional<Score> PruningEstimate(const Node& node, Window window);
  int LateMoveReduction(int depth, int move_index) const;
  std::optional<Value> TerminalValue(const Position& position, int ply);
  std::optional<Score> ProbeTablebase(const Position& position, int ply, int depth) const;
  Score ScoreWithoutMoves(const Position& position, int ply) const;
  bool IsForbiddenRepetition(int ply, const Position& position) const;
  bool NeedsFullWidth(int ply, Window window) const;
  bool IsHashCutoff(const TranspositionTable::Entry& entry, const Node& node, Window window) const;
  void StoreInHash(const Node& node, Move best_move, Value value, Window window);
  void UpdatePv(int ply, Move move);
  void CountNode(int ply);

  const SearchContext context_;
  const Rules rules_;
  MoveHistory& history_;
  ScoreCache& scores_;
  SearchPath path_;

  struct Variation {
    std::array<Move, kMaxPly> moves;
    int length = 0;
  };
  std::array<Variation, kMaxPly + 1> pv_table_;  // The best line from each ply of the path.

  int uncounted_nodes_ = 0;
  int check_interval_;
  int selective_depth_ = 0;
  bool may_abort_ = false;
  bool aborted_ = false;
};

}  // namespace baghchal
