// Playing to win a drawn position: among the moves that keep the draw, find the one after which a
// fallible opponent is likeliest to go wrong.
//
// The opponent is modelled as a shallow search with a plain evaluation, who picks moves at random
// with a strong leaning to those that look best. The tables say which of them really lose. A tree
// of drawn positions grows where it looks most promising, and adds up that risk over the next
// moves.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/search/alpha_beta.h"
#include "engine/search/root_moves.h"

namespace baghchal {

class TrapSetter {
 public:
  // `opponents_table` is for the opponent's searches, which must not see what ours have found.
  TrapSetter(const SearchContext& context, TranspositionTable& opponents_table,
             const RootMoves& moves);

  // Whether there is no choice to make.
  bool IsIdle() const { return offers_.size() < 2; }

  // Grows the tree to the size that goes with `depth`, or until a limit says to stop.
  void Grow(int depth);
  // Reorders the drawing moves among themselves, the most promising first.
  void Rank(RootMoves& moves) const;

 private:
  struct Reply;

  // A move of ours that keeps the draw.
  struct Offer {
    Move move;
    Position after;
    int visits = 0;
    double risk = 0;             // That the very next reply loses.
    double promise = 0;          // That this or a later reply does, later ones counting for less.
    double pressure = 0;         // At the root: the promise by a deep search's score.
    std::vector<Reply> replies;  // The likely ones that keep the draw.
  };

  struct Reply {
    Move move;
    double chance;
    double guess;  // At its promise, before any look into it.
    double promise;
    int visits = 0;
    std::vector<Offer> offers;
  };

  // These return false if the search must stop.
  bool VisitBest(std::vector<Offer>& offers);
  bool Visit(Offer& offer);
  bool Visit(Reply& reply, const Position& before);
  bool ListReplies(Offer& offer, int sight);

  struct Opinion {
    Move move;
    Score score;
  };
  std::optional<std::vector<Opinion>> Judge(const Game& game, const MoveList& moves, int sight);
  void WeighPressure(int depth);

  const SearchContext context_;
  TranspositionTable& opponents_table_;
  const std::unique_ptr<Workspace> workspace_ = std::make_unique<Workspace>();
  std::vector<Offer> offers_;
  int visits_ = 0;
};

}  // namespace baghchal
