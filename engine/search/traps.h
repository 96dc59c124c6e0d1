// Playing to win a drawn position: among the moves that keep the draw, find the one after which a
// fallible opponent is likeliest to go wrong.
//
// The opponent is modelled as a shallow search with the hand-written evaluation, whose scores give
// each reply a probability (softmax). The tablebase says which replies really lose. A best-first
// tree of drawn positions adds up the chance of such a blunder over the next moves.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/search/alpha_beta.h"
#include "engine/search/root_moves.h"

namespace baghchal {

// A search is sure of a draw if its score is no further than this from zero.
inline constexpr Score kSafeMargin = 50;

// What pressure is worth one move earlier. Sliding may go on without end, so it counts for less.
constexpr double DiscountAt(const Position& position) {
  return position.IsSlidingPhase() ? 0.96 : 0.995;
}

class TrapSetter {
 public:
  // `opponent_tt` is for the opponent's searches, which must not see what ours have found.
  TrapSetter(const SearchContext& context, TranspositionTable& opponent_tt, const RootMoves& moves);

  // Whether there is no choice to make.
  bool IsIdle() const { return candidates_.size() < 2; }

  // Grows the tree to the size that goes with `depth`, or until a limit says to stop.
  void Grow(int depth);
  // Reorders the drawing moves among themselves, the most promising first.
  void Rank(RootMoves& moves) const;

 private:
  struct Reply;

  // A move of ours that keeps the draw.
  struct Candidate {
    Move move;
    Position after;
    int visits = 0;
    double blunder_chance = 0;   // The chance that the next reply loses.
    double value = 0;            // The same with later replies added, at a discount.
    double pressure = 0;         // At the root: an estimate of that from a deep search.
    std::vector<Reply> replies;  // The likely ones that keep the draw.
  };

  struct Reply {
    Move move;
    double chance;
    double prior;  // An estimate of `value`, from its score alone.
    double value;
    int visits = 0;
    std::vector<Candidate> candidates;
  };

  // These return false if the search must stop.
  bool VisitBest(std::vector<Candidate>& candidates);
  bool Visit(Candidate& candidate);
  bool Visit(Reply& reply, const Position& before);
  bool ListReplies(Candidate& candidate, int depth);

  struct ScoredMove {
    Move move;
    Score score;
  };
  std::optional<std::vector<ScoredMove>> ScoreMoves(const Game& game, const MoveList& moves,
                                                    int depth);
  void EstimatePressure(int depth);

  const SearchContext context_;
  TranspositionTable& opponent_tt_;
  const std::unique_ptr<ThreadData> thread_data_ = std::make_unique<ThreadData>();
  std::vector<Candidate> candidates_;
  int visits_ = 0;
};

}  // namespace baghchal
