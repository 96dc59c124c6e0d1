#include "engine/study/forcing.h"

#include <algorithm>

#include "engine/rules/movegen.h"

namespace baghchal {
namespace {

// The points where the last move has reached the goal, or 0 if it has not.
Bitboard Gains(const Game& game, const Goal& goal) {
  const Position& now = game.position();
  if (goal.kind == Goal::Kind::kCapture)
    return game.moves().back().IsJump() ? Bit(game.moves().back().Victim()) : 0;
  if (CaptureLandings(now) != 0) return 0;
  const auto points_of = goal.kind == Goal::Kind::kShutIn ? ShutInTigers : WalledOffPoints;
  const Bitboard before = points_of(goal.start);
  const Bitboard after = points_of(now);
  return Count(after) > Count(before) ? after & ~before : 0;
}

// An AND/OR search. It leaves the game as it finds it.
class Prover {
 public:
  Prover(Game& game, const Goal& goal) : game_(game), goal_(goal) {}

  bool IsAttackersTurn() const { return game_.position().to_move() == goal_.attacker(); }
  bool IsReached() const {
    return !IsAttackersTurn() && Gains(game_, goal_) != 0 &&
           goal_.evaluate(game_) >= goal_.min_score;
  }

  bool CanForce(int moves) {
    if (IsReached()) return true;
    const bool has_cost_a_goat =
        goal_.attacker() == kGoats && game_.position().captured() > captured_;
    if (moves == 0 || has_cost_a_goat || game_.IsOver()) return false;
    const auto works = [&](Move move) { return CanForceAfter(move, moves); };
    return IsAttackersTurn() ? std::ranges::any_of(game_.LegalMoves(), works)
                             : std::ranges::all_of(game_.LegalMoves(), works);
  }

  // `moves` includes `move`, if that is the attacker's.
  bool CanForceAfter(Move move, int moves) {
    const int left = IsAttackersTurn() ? moves - 1 : moves;
    game_.Play(move);
    const bool can_force = CanForce(left);
    game_.Undo();
    return can_force;
  }

  // The attacker's quickest moves, or the defender's slowest. The caller must know that the goal is
  // forced within `max_moves`, so the defences need no search to that depth.
  std::vector<Move> BestMoves(int max_moves) {
    const MoveList legal = game_.LegalMoves();
    std::vector<Move> unforced(legal.begin(), legal.end());
    for (int moves = 1; moves < max_moves || IsAttackersTurn(); ++moves) {
      std::vector<Move> forced;
      std::erase_if(unforced, [&](Move move) {
        if (!CanForceAfter(move, moves)) return false;
        forced.push_back(move);
        return true;
      });
      if (IsAttackersTurn() ? !forced.empty() : unforced.empty()) return forced;
    }
    return unforced;
  }

 private:
  Game& game_;
  const Goal& goal_;
  const int captured_ = game_.position().captured();  // At the start of the search.
};

}  // namespace

Bitboard ShutInTigers(const Position& position) {
  Bitboard shut_in = position.tigers();
  for (Bitboard before = 0; before != shut_in;) {
    before = shut_in;
    const Bitboard room = kAllPoints & ~position.goats() & ~shut_in;
    shut_in &= ~(Neighbours(room) | Landings(room, position.goats()));
  }
  return shut_in;
}

Bitboard WalledOffPoints(const Position& position) {
  Bitboard reached = position.tigers();
  for (Bitboard before = 0; before != reached;) {
    before = reached;
    reached |= (Neighbours(reached) | Landings(reached, position.goats())) & position.empty();
  }
  return position.empty() & ~reached;
}

std::optional<ForcedLine> Force(Game game, const Goal& goal, int max_moves) {
  Prover prover(game, goal);
  if (!prover.CanForce(max_moves)) return std::nullopt;
  std::vector<Move> line;
  while (!prover.IsReached()) {
    const std::vector<Move> best = prover.BestMoves(max_moves);
    if (prover.IsAttackersTurn()) --max_moves;
    line.push_back(std::ranges::max(best, {}, [&](Move move) {
      Game after = game.Branch();
      after.Play(move);
      return goal.evaluate(after);
    }));
    game.Play(line.back());
  }
  return ForcedLine{line, FirstPoint(Gains(game, goal))};
}

}  // namespace baghchal
