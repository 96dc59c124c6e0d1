// One thread's search of the tree below the root: principal variation search.
#pragma once

#include <array>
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
  Style style;  // For the hand-written evaluation.
};

// What one thread keeps from one search to the next.
struct ThreadData {
  MoveHistory history;
  ScoreCache scores;
};

// The alpha-beta window. A score strictly inside it is exact. A score at or below alpha is an upper
// bound (fail low), and one at or above beta is a lower bound (fail high).
struct Window {
  Score alpha = -kInfinity;
  Score beta = kInfinity;

  Window operator-() const { return {-beta, -alpha}; }
  bool IsNull() const { return beta == alpha + 1; }
  // The null window at alpha, which tests only whether a score beats alpha.
  Window Null() const { return {alpha, alpha + 1}; }
};

class AlphaBeta {
 public:
  AlphaBeta(const SearchContext& context, ThreadData& thread_data);

  // Searches a root move to `depth` plies, counting the move itself. The score is invalid if
  // aborted(). `move_index` is the number of moves already tried with this window.
  Score SearchRootMove(Move move, int move_index, int depth, Window window);
  // The line of the last root move searched. It is valid only if that move beat alpha.
  std::vector<Move> PrincipalVariation() const;

  // Until this is called no limit can abort the search, so that there is always a move.
  void AllowAbort() { may_abort_ = true; }
  bool aborted() const { return aborted_; }
  int selective_depth() const { return selective_depth_; }
  // Adds the nodes searched since the last call to the supervisor's count.
  void FlushNodes();

 private:
  // A repetition or the move limit makes a score depend on the path (graph history interaction).
  // `depends_on_ply` is the earliest ply involved. Nodes deeper than that must not store the score.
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
