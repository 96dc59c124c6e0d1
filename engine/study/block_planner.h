// Chooses the blocks to fetch, so that a value is proven with few blocks and in few batches.
//
// A value that is not stored takes a search of up to three plies. Its proof needs every move of one
// side, but only one good move of the other. The planner guesses which moves are good, and prefers
// those whose blocks it has asked for already. A guess may be wrong, so the caller fetches the
// blocks and plans again, until the plan is empty.
#pragma once

#include <functional>
#include <vector>

#include "absl/container/flat_hash_set.h"
#include "engine/engine.h"

namespace baghchal {

// What the tables show so far of whether a move is as good as any.
enum class Standing : std::uint8_t {
  kBest,
  kOpen,
  kNeedsEveryMove  // It is worse than another, or their distances must be compared.
};

Standing StandingOf(const Tablebase& tablebase, const Game& game, Move move);

class BlockPlanner {
 public:
  // The engine supplies the guesses.
  BlockPlanner(Engine& engine, const Tablebase& tablebase, BlockedGoats rule)
      : engine_(engine), tablebase_(tablebase), rule_(rule) {}

  // What is asked for so far, without repeats.
  const std::vector<BlockId>& blocks() const { return blocks_; }

  // A value includes its distance, where the tables have it.
  void ProveValue(const Position& position);
  void ProveEveryMove(const Game& game);
  // Whether the move is as good as any.
  void ProveBest(const Game& game, Move move);
  // The part of ProveBest that does not depend on the move.
  void ProveNoneBetter(const Position& position);
  // ProveNoneBetter after the likeliest moves, as far as a few blocks go.
  void PrepareForReplies(const Game& game);
  // What JudgeMoves needs for the moves from `first` up to, but not including, `end`.
  void ProveMistakes(const Game& game, std::size_t first, std::size_t end);
  // What ReviewByTables needs for the reasons of the mistakes that are proven so far.
  absl::Status ProveReasons(const Game& game, std::size_t first, std::size_t end,
                            const std::function<bool()>& should_stop);

 private:
  ValueBounds BoundsOf(const Position& position) const {
    return tablebase_.Bounds(position, rule_);
  }
  // The chance that the side to move has at least `outcome`, which must be a draw or a win.
  double ChanceOf(const Position& position, Outcome outcome) const;
  Outcome Guess(const Position& position) const;

  // Plans to show whether the side to move has at least `outcome`.
  void Decide(const Position& position, Outcome outcome);
  // The number of blocks that Decide would add.
  std::size_t CostToDecide(const Position& position, Outcome outcome);
  void ProveDistance(const Position& position);
  // Returns false unless the position is stored, in a block that is still missing.
  bool AskForOwnBlock(const Position& position);
  void KeepFirst(std::size_t count);

  Engine& engine_;
  const Tablebase& tablebase_;
  const BlockedGoats rule_;
  std::vector<BlockId> blocks_;
  absl::flat_hash_set<BlockId> asked_;  // The same blocks.
};

}  // namespace baghchal
