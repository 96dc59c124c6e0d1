#include "engine/study/forcing.h"

#include <algorithm>
#include <climits>
#include <map>

#include "engine/rules/movegen.h"

namespace baghchal {
namespace {

// A search is given up after this many nodes. Judging a position of the placement phase counts as
// several, since the tables search ahead to a stored layer and often unpack a block.
constexpr int kMaxProofNodes = 50'000;
constexpr int kMaxLineNodes = 20 * kMaxProofNodes;  // A line needs the length of every defence.
constexpr int kNodesToJudgeAPlacement = 30;
// Up to this many moves, a search that ignores the outcome is a cheap way to rule a goal out.
constexpr int kMaxUnjudgedMoves = 4;

Bitboard PointsHeld(Goal::Kind kind, const Position& position) {
  return kind == Goal::Kind::kShutIn ? ShutInTigers(position) : WalledOffPoints(position);
}

// An AND/OR search with a table of its results.
class Prover {
 public:
  // The caller makes a claim only if it finds that the goal is forced, or only if it is not.
  Prover(LineJudge& judge, const Goal& goal, bool claims_forced = true)
      : judge_(judge), game_(judge.game()), goal_(goal), claims_forced_(claims_forced) {}

  // Once this is true, the search finds no more attacks.
  bool has_given_up() const { return nodes_left_ < 0; }

  // The fewest moves in which the goal is forced after `first`.
  std::optional<int> MovesAfter(Move first, int max_moves) {
    Prover unjudged(judge_, {.kind = goal_.kind, .start = goal_.start, .count = goal_.count});
    for (int moves = 1; moves <= max_moves; ++moves) {
      const bool is_ruled_out = moves <= kMaxUnjudgedMoves &&
                                !unjudged.Works(game_.position(), first, moves) &&
                                !unjudged.has_given_up();
      if (!is_ruled_out && Works(game_.position(), first, moves)) return moves;
    }
    return std::nullopt;
  }

  // `first` must work in `moves`.
  std::optional<ForcedLine> LineFrom(Move first, int moves) {
    nodes_left_ = kMaxLineNodes;
    ForcedLine line;
    Position position = game_.position();
    for (std::optional<Move> move = first;;) {
      if (!move) return std::nullopt;
      const bool is_attack = position.to_move() == goal_.attacker();
      position = position.After(line.moves.emplace_back(*move));
      if (move->IsJump()) line.points |= Bit(move->Victim());
      if (is_attack && goal_.IsShownBy(position)) break;
      move = is_attack ? LongestDefence(position, --moves) : QuickestAttack(position, moves);
    }
    if (goal_.kind != Goal::Kind::kCapture)
      line.points = PointsHeld(goal_.kind, position) & ~PointsHeld(goal_.kind, goal_.start);
    return line;
  }

 private:
  // What is known of a position with the attacker to move, in moves.
  struct Bounds {
    int too_few = 0;
    int enough = INT_MAX;
  };

  // Only the game's own positions count, since a quickest attack never repeats one of its own.
  bool IsRepetition(const Position& position) const {
    return position.IsSlidingPhase() &&
           game_.Occurrences(position) >= game_.rules().OccurrencesAllowed();
  }

  MoveList LegalMoves(const Position& position) const {
    if (game_.rules().repetition == Repetition::kDraw) return GenerateMoves(position);
    MoveList moves;
    ForEachMove(position, [&](Move move) {
      if (!IsRepetition(position.After(move))) moves.push_back(move);
    });
    return moves;
  }

  bool KeepsOutcome(const Position& after_attack) {
    if (goal_.outcome == Outcome::kLoss) return true;
    if (!after_attack.IsSlidingPhase()) nodes_left_ -= kNodesToJudgeAPlacement;
    return judge_.Keeps(after_attack, goal_.outcome, claims_forced_);
  }

  // `moves` includes `move`, if that is the attacker's.
  bool Works(const Position& before, Move move, int moves) {
    if (--nodes_left_ < 0) return false;
    const Position after = before.After(move);
    if (before.to_move() != goal_.attacker())
      return !HasEnded(after) && !IsRepetition(after) && HasAttack(after, moves);
    // A line ends where it first shows the goal, so that it shows nothing that its reason omits.
    if (goal_.IsShownBy(after)) return !IsRepetition(after) && KeepsOutcome(after);
    if (moves == 1 || HasEnded(after) || IsRepetition(after)) return false;
    // Near the end, searching on is cheaper than asking the judge.
    if (moves > 2 && !KeepsOutcome(after)) return false;
    // The tables know how far off the fifth capture is.
    if (goal_.WinsGame() && after.IsSlidingPhase() && judge_.PliesLeft(after) > 2 * (moves - 1))
      return false;
    return !HasDefence(after, moves - 1);
  }

  bool HasAttack(const Position& position, int moves) {
    const bool must_capture = goal_.kind == Goal::Kind::kCapture && moves == 1;
    if (must_capture && CaptureLandings(position) == 0) return false;
    const Bounds known = bounds_[position.Identity()];
    if (moves <= known.too_few || moves >= known.enough) return moves >= known.enough;
    const bool has_attack = std::ranges::any_of(
        LegalMoves(position), [&](Move move) { return Works(position, move, moves); });
    Bounds& bounds = bounds_[position.Identity()];  // The search may have moved the entry.
    (has_attack ? bounds.enough : bounds.too_few) = moves;
    return has_attack;
  }

  // It first tries a return to a position that is known to hold, and then the defence that last
  // held at this depth (the killer heuristic).
  bool HasDefence(const Position& position, int moves) {
    const MoveList legal = LegalMoves(position);
    for (const Move move : legal) {
      if (move.IsJump()) return true;  // The goats must lose none on the way.
      const auto known = bounds_.find(position.After(move).Identity());
      if (known != bounds_.end() && moves <= known->second.too_few) return true;
    }
    const Move killer = killers_[moves % killers_.size()];
    if (std::ranges::count(legal, killer) > 0 && !Works(position, killer, moves)) return true;
    for (const Move move : legal) {
      if (move == killer || Works(position, move, moves)) continue;
      killers_[moves % killers_.size()] = move;
      return true;
    }
    return legal.empty();
  }

  // `move` must work in `max_moves`.
  int MovesNeeded(const Position& position, Move move, int max_moves) {
    int moves = 1;
    while (moves < max_moves && !Works(position, move, moves)) ++moves;
    return moves;
  }

  // Lowers `max_moves` to what the attack needs.
  std::optional<Move> QuickestAttack(const Position& position, int& max_moves) {
    const std::vector<Move> attacks = judge_.ByEstimate(position, LegalMoves(position));
    for (int moves = 1; moves <= max_moves; ++moves) {
      for (const Move move : attacks) {
        if (!Works(position, move, moves)) continue;
        max_moves = moves;
        return move;
      }
    }
    return std::nullopt;
  }

  // A defence that hands the attacker a better outcome would put a mistake in the line.
  Move LongestDefence(const Position& position, int max_moves) {
    std::multimap<int, Move, std::greater<>> by_length;
    for (const Move move : judge_.ByEstimate(position, LegalMoves(position)))
      by_length.emplace(MovesNeeded(position, move, max_moves), move);
    const Outcome to_keep = Reversed(goal_.outcome);
    for (const auto& [moves, move] : by_length) {
      if (to_keep == Outcome::kLoss || judge_.OutcomeOf(position.After(move)) >= to_keep)
        return move;
    }
    return by_length.begin()->second;
  }

  LineJudge& judge_;
  const Game& game_;
  const Goal goal_;
  const bool claims_forced_;
  int nodes_left_ = kMaxProofNodes;
  absl::flat_hash_map<std::uint64_t, Bounds> bounds_;  // By Identity().
  std::array<Move, 16> killers_{};                     // By the attacker's moves that are left.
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

bool Goal::IsShownBy(const Position& position) const {
  if (kind == Kind::kCapture) return position.captured() >= start.captured() + count;
  if (CaptureLandings(position) != 0) return false;
  const Bitboard points = PointsHeld(kind, position);
  return points != 0 && Count(points) >= Count(PointsHeld(kind, start)) + count;
}

std::optional<int> MovesToForce(LineJudge& judge, Move move, const Goal& goal, int max_moves) {
  return Prover(judge, goal).MovesAfter(move, max_moves);
}

bool IsPreventable(LineJudge& judge, Move move, const Goal& goal, int max_moves) {
  if (goal.WinsGame() && goal.outcome != Outcome::kWin) return true;
  Prover prover(judge, goal, /*claims_forced=*/false);
  return !prover.MovesAfter(move, max_moves) && !prover.has_given_up();
}

std::optional<ForcedLine> Force(LineJudge& judge, Move move, const Goal& goal, int moves) {
  return Prover(judge, goal).LineFrom(move, moves);
}

}  // namespace baghchal
