// One thread's search of the tree below the root: principal variation search.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/eval/score_cache.h"
#include "engine/rules/game.h"
#include "engine/search/move_ordering.h"
#include "engine/search/parameters.h"
#include "engine/search/search_path.h"
#include "engine/search/supervisor.h"
#include "engine/search/table_guide.h"
#include "engine/search/transposition_table.h"

namespace baghchal {

// What the threads of one search share.
struct SearchContext {
  const Game& game;
  const Limits& limits;
  TranspositionTable& table;
  Supervisor& supervisor;
  const Network* network = nullptr;   // Without one, the search goes by the rule of thumb.
  const TableGuide* guide = nullptr;  // If there are tables.
  SearchParameters parameters;
};

// What one thread keeps from one search to the next.
struct Workspace {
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
  AlphaBeta(const SearchContext& context, Workspace& workspace);

  // The score of a root move, searched to `depth` plies with the move itself. It means nothing
  // once aborted(). `number` counts the moves tried before it with this window.
  Score SearchRootMove(Move move, int number, int depth, Window window);
  // The line that starts with the last root move searched, if that beat alpha.
  std::vector<Move> PrincipalVariation() const;

  // Until this is called no limit can abort the search, so that there is always a move.
  void AllowAbort() { may_abort_ = true; }
  bool aborted() const { return aborted_; }
  int selective_depth() const { return selective_depth_; }
  // Tells the supervisor of the nodes that it has not yet counted.
  void FlushNodes();

 private:
  // A score, and the earliest ply of the path that it relies on through a repetition or the move
  // limit. It holds for the position, and may be stored, only at that ply or before.
  struct Value {
    Score score;
    int relies_on = kMaxPly;

    Value operator-() const { return {-score, relies_on}; }
  };

  struct Node {
    const Position& position;
    int ply;
    int depth;
    bool full_width;  // Nothing may be reduced or pruned here.
  };

  Value Search(const Position& position, int ply, int depth, Window window);
  Value SearchMoves(const Node& node, Move table_move, Window window);
  Value SearchChild(const Node& node, Move move, const Position& child, int number, Window window);
  Score Quiesce(const Position& position, int ply, Window window);

  Score Estimate(const Position& position, int ply);
  bool IsTreadingWater(const Position& position, int ply, Window window) const;
  std::optional<Score> ClearEstimate(const Node& node, Window window);
  int Reduction(int depth, int number) const;
  std::optional<Value> Ending(const Position& position, int ply);
  std::optional<Score> ScoreFromTables(const Position& position, int ply, int depth) const;
  Score ScoreWithoutMoves(const Position& position, int ply) const;
  bool IsBanned(int ply, const Position& position) const;
  bool NeedsFullWidth(int ply, Window window) const;
  bool Settles(const TranspositionTable::Entry& entry, const Node& node, Window window) const;
  void Remember(const Node& node, Move best_move, Value value, Window window);
  void ExtendVariation(int ply, Move move);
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
  std::array<Variation, kMaxPly + 1> variations_;  // The best line from each ply of the path.

  int uncounted_nodes_ = 0;
  int check_interval_;
  int selective_depth_ = 0;
  bool may_abort_ = false;
  bool aborted_ = false;
};

}  // namespace baghchal
