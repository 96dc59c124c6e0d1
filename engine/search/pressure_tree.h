// An expectimax search of drawn positions that maximises pressure. The tree is grown best first.
//
// The opponent is modelled as a shallow search with the hand-written evaluation, whose scores give
// each reply a probability (softmax). The network, checked by the tablebase if there is one, says
// which replies lose. The pressure network values the leaves.
//
// The tree lives in a fixed buffer, and stops growing when that is full.
#pragma once

#include <cmath>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/search/move_scores.h"
#include "engine/system/arena.h"
#include "engine/system/memory.h"

namespace baghchal {

// The discount on pressure for each move. It is steeper in sliding, which can go on without end.
constexpr double DiscountAt(const Position& position) {
  return position.IsSlidingPhase() ? 0.988 : 0.996;
}

// The memory that the search for traps works in. It is allocated once, like the hash table.
struct PressureMemory {
  static constexpr int kTreeMebibytes = 10;
  static constexpr int kOpponentHashMebibytes = 1;

  absl::Status Allocate();

  LargeBuffer tree;
  // The opponent has a table of its own, so that it cannot profit from the main search's results.
  TranspositionTable opponent_tt;
};

// A move of ours that keeps the draw.
struct alignas(16) PressureNode {
  struct alignas(16) Reply {
    Move move;
    bool has_answers = false;  // Whether we have a drawing move after it. False if it loses.
    int visits = 0;
    double chance;               // The chance that the opponent plays it.
    double loss_chance;          // The chance that it loses.
    double answer_pressure = 0;  // The discounted pressure of our best answer.
    // Most replies are never visited, so their answers are stored only once they are needed.
    std::span<PressureNode> answers;
  };

  PressureNode(const Position& before, Move played);

  // The standard deviation of the game's result, going by the static pressure.
  double Spread() const { return std::sqrt(static_pressure * (1 - static_pressure)); }
  // An upper confidence bound: the pressure, plus an exploration bonus that shrinks with visits.
  double Priority() const;
  // The likeliest line that ends in a losing reply, as far as the tree goes. Empty if it has none.
  std::vector<Move> LikeliestTrap() const;

  Move move;
  Move tempting{};  // A reply that looks good to a shallow search, and loses; or none.
  int visits = 0;
  Position after;
  double static_pressure;    // The static pressure, from the network alone.
  double pressure;           // The static pressure blended with that of the replies.
  std::span<Reply> replies;  // Only the likely ones.
};

// The alignment gives these sizes with 32-bit pointers too. So the tree fills at the same node on
// every system, and a search has the same result.
static_assert(sizeof(PressureNode) == 64 && sizeof(PressureNode::Reply) == 48);

class PressureSearch {
 public:
  // The context must have a network. The nodes of any earlier search in `memory` are overwritten.
  PressureSearch(const SearchContext& context, PressureMemory& memory);

  // Expands one leaf at or below `node`. Returns false, and changes no pressure, if the search must
  // stop or the tree is full.
  bool Visit(PressureNode& node);
  // Follows the likeliest replies and our best answers, for at most `plies`, until a tempting reply
  // loses. Returns that line, or nothing. It grows the tree, but changes no pressure.
  std::vector<Move> FollowToTrap(PressureNode& node, int plies);
  std::uint64_t nodes() const { return nodes_; }

 private:
  using Reply = PressureNode::Reply;

  bool Expand(PressureNode& node);
  bool StoreAnswers(const PressureNode& node, Reply& reply);
  std::optional<std::vector<Reply>> LikelyReplies(const Position& position, int depth);
  double WinChanceIn(const Position& position) const;
  std::vector<PressureNode> SafeMoves(const Position& position) const;

  const SearchContext context_;
  TranspositionTable& opponent_tt_;
  Arena tree_;
  const std::unique_ptr<ThreadData> thread_data_ = std::make_unique<ThreadData>();
  std::uint64_t nodes_ = 0;
};

}  // namespace baghchal
