// An expectimax search of drawn positions that maximises pressure. The tree is grown best first.
//
// The opponent is modelled as a shallow search with the hand-written evaluation, whose scores give
// each reply a probability (softmax). The network, checked by the tablebase if there is one, says
// which replies lose. The pressure network values the leaves.
#pragma once

#include <cmath>
#include <memory>
#include <optional>
#include <vector>

#include "engine/search/move_scores.h"

namespace baghchal {

// The discount on pressure for each move. It is steeper in sliding, which can go on without end.
constexpr double DiscountAt(const Position& position) {
  return position.IsSlidingPhase() ? 0.96 : 0.995;
}

// A move of ours that keeps the draw.
struct PressureNode {
  struct Reply {
    Move move;
    double chance;                      // The chance that the opponent plays it.
    double loss_chance;                 // The chance that it loses.
    std::vector<PressureNode> answers;  // Our drawing moves after it; none if it loses.
    int visits = 0;
  };

  PressureNode(const Position& before, Move played);

  // The standard deviation of the game's result, going by the static pressure.
  double Spread() const { return std::sqrt(static_pressure * (1 - static_pressure)); }
  // An upper confidence bound: the pressure, plus an exploration bonus that shrinks with visits.
  double Priority() const;
  // The likeliest line that ends in a losing reply, as far as the tree goes. Empty if it has none.
  std::vector<Move> LikeliestTrap() const;

  Move move;
  Position after;
  double static_pressure;  // The static pressure, from the network alone.
  double pressure;         // The static pressure blended with that of the replies.
  int visits = 0;
  std::vector<Reply> replies;  // Only the likely ones.
  Move tempting{};             // A reply that looks good to a shallow search, and loses; or none.
};

class PressureSearch {
 public:
  // The context must have a network. The opponent's searches use `opponent_tt`, so that they cannot
  // profit from the results of the main search.
  PressureSearch(const SearchContext& context, TranspositionTable& opponent_tt);

  // Expands one leaf at or below `node`. Returns false, and changes nothing, if it must stop.
  bool Visit(PressureNode& node);
  // Follows the likeliest replies and our best answers, for at most `plies`, until a tempting reply
  // loses. Returns that line, or nothing. It grows the tree, but changes no pressure.
  std::vector<Move> FollowToTrap(PressureNode& node, int plies);
  std::uint64_t nodes() const { return nodes_; }

 private:
  using Reply = PressureNode::Reply;

  bool Expand(PressureNode& node);
  std::optional<std::vector<Reply>> LikelyReplies(const Position& position, int depth);
  double WinChanceIn(const Position& position) const;
  std::vector<PressureNode> SafeMoves(const Position& position) const;

  const SearchContext context_;
  TranspositionTable& opponent_tt_;
  const std::unique_ptr<ThreadData> thread_data_ = std::make_unique<ThreadData>();
  std::uint64_t nodes_ = 0;
};

}  // namespace baghchal
