#include "tuning/match/narrow_lines.h"

#include <algorithm>
#include <cmath>

#include "engine/rules/movegen.h"

namespace baghchal {
namespace {

constexpr int kLongestRun = 7;  // In moves of one side.

// Whether the move takes a goat if it can, or leaves none to be taken.
bool IsNatural(const Position& position, Move move) {
  if (position.to_move() == kGoats) return CaptureLandings(position.After(move)) == 0;
  return move.IsJump() || CaptureLandings(position) == 0;
}

// Roughly the bits that it takes to pick `move` out from the natural moves.
double Surprise(const Position& position, Move move) {
  int rivals = 0;
  ForEachMove(position, [&](Move other) { rivals += other != move && IsNatural(position, other); });
  if (IsNatural(position, move)) return std::log2(1 + rivals);
  return rivals > 0 ? 4 : 1;
}

// The share of the positions with one goat a step away, and the same captures, that have another
// outcome. Any evaluation tends to misjudge a position that is unlike its neighbours.
double Oddness(const Oracle& oracle, const Position& position) {
  if (HasEnded(position)) return 0;
  const Outcome outcome = oracle.Value(position).outcome;
  int neighbours = 0;
  int differing = 0;
  ForEachSlide(position.goats(), position.empty(), [&](Move step) {
    const Position neighbour(position.tigers(), position.goats() ^ Bit(step.from) ^ Bit(step.to),
                             position.to_move(), position.in_hand());
    if (CaptureLandings(neighbour) != CaptureLandings(position) || HasEnded(neighbour)) return;
    ++neighbours;
    differing += oracle.Value(neighbour).outcome != outcome;
  });
  return neighbours == 0 ? 0 : static_cast<double>(differing) / neighbours;
}

// The hardest run of only moves that the opponent can demand of the side to move, if that side is
// to reach `goal`. The run ends with the placement phase, after which engines seldom go wrong.
double HardestRun(const Oracle& oracle, const Position& position, Outcome goal, int moves_left) {
  constexpr double kLeastOddness = 0.2;
  if (HasEnded(position) || position.IsSlidingPhase()) return 0;
  const std::optional<Move> move = OnlyMove(oracle, position, goal);
  if (!move) return 0;
  const Position after = position.After(*move);
  double rest = 0;
  if (moves_left > 1 && !HasEnded(after)) {
    ForEachMove(after, [&](Move reply) {
      rest = std::max(rest, HardestRun(oracle, after.After(reply), goal, moves_left - 1));
    });
  }
  return Surprise(position, *move) * (kLeastOddness + Oddness(oracle, after)) + rest;
}

}  // namespace

std::optional<Move> OnlyMove(const Oracle& oracle, const Position& position, Outcome goal) {
  std::optional<Move> only;
  for (const Move move : GenerateMoves(position)) {
    if (oracle.OutcomeOf(position, move) < goal) continue;
    if (only) return std::nullopt;
    only = move;
  }
  return only;
}

double Narrowness(const Oracle& oracle, const Position& position) {
  constexpr double kWeightOfSum = 0.2;
  if (HasEnded(position) || oracle.Value(position).outcome != Outcome::kDraw) return 0;
  const double to_hold = HardestRun(oracle, position, Outcome::kDraw, kLongestRun);
  if (to_hold == 0) return 0;
  double to_punish = 0;  // Each wrong move adds to it, and the hardest adds most.
  ForEachMove(position, [&](Move move) {
    to_punish =
        std::hypot(to_punish, HardestRun(oracle, position.After(move), Outcome::kWin, kLongestRun));
  });
  // Both runs must be hard. Their sum guides a climb while one of them is still easy.
  return std::min(to_hold, to_punish) + kWeightOfSum * (to_hold + to_punish);
}

}  // namespace baghchal
