// Looks ahead with pressure. It is an expectimax tree of drawn positions, grown best first.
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

// What pressure is worth one move earlier. Sliding may go on without end, so it counts for less.
constexpr double DiscountAt(const Position& position) {
  return position.IsSlidingPhase() ? 0.96 : 0.995;
}

// A move of ours that keeps the draw.
struct PressureNode {
  struct Reply {
    Move move;
    double chance;                      // That the opponent plays it.
    double loss_chance;                 // That it loses.
    std::vector<PressureNode> answers;  // Empty if it loses.
    int visits = 0;
  };

  PressureNode(const Position& before, Move played);

  // The standard deviation of the game's result, by the learned pressure.
  double Spread() const { return std::sqrt(learned * (1 - learned)); }
  // How much the node deserves the next visit: its pressure, and more while that is in doubt.
  double Priority() const;
  // The likeliest line that ends in a losing reply, as far as the tree goes. Empty if it has none.
  std::vector<Move> LikeliestTrap() const;

  Move move;
  Position after;
  double learned;   // The pressure by the network alone.
  double pressure;  // The same, corrected by the nodes below.
  int visits = 0;
  std::vector<Reply> replies;  // The likely ones.
  Move tempting{};             // A reply that looks good to a shallow search, and loses; or none.
};

class PressureSearch {
 public:
  // The context needs a network. `opponent_tt` is for the opponent's searches, which must not see
  // what ours have found.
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
