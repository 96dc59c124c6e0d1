#include "engine/search/time_budget.h"

#include <algorithm>
#include <array>

namespace baghchal {
namespace {

// Most games are decided while the goats are being placed, which takes twenty moves.
constexpr int kMovesExpected = 30;
constexpr int kHardToSoft = 4;
// In sudden death, time is reserved for this many more moves at their minimum cost.
constexpr int kMovesReserved = 100;
constexpr Duration kMinMoveCost = Milliseconds(1);
// A busy system may leave a process waiting this long for a core, at any move of the game.
constexpr Duration kStallReserve = Milliseconds(100);

// The time that should stay on the clock: enough for one stall, and for the overhead of the moves
// to come.
Duration Reserve(Duration increment, int moves_to_go, Duration overhead) {
  const Duration cost = std::max(std::max(overhead, kMinMoveCost) - increment, Duration::zero());
  const int later_moves =
      moves_to_go > 0 ? std::min(moves_to_go - 1, kMovesReserved) : kMovesReserved;
  return kStallReserve + later_moves * cost;
}

// One move's share of `usable`, with `increment` on top.
TimeBudget ShareOf(Duration usable, int moves, Duration increment) {
  // The last iteration runs past the soft limit, so aim below the fair share.
  const Duration soft = (usable / moves + increment) / 2;
  const Duration hard = std::min(soft * kHardToSoft, usable * 3 / 4);
  return {.soft = std::min(soft, hard / 2), .hard = hard};
}

TimeBudget PlanForClock(const GameClock& clock, const Position& position, Duration overhead) {
  const Side side = position.to_move();
  const Duration left = std::max(clock.remaining[side] - overhead, Duration::zero());
  const Duration increment = std::max(clock.increment[side], Duration::zero());
  const int moves =
      clock.moves_to_go > 0 ? std::min(clock.moves_to_go, kMovesExpected) : kMovesExpected;
  const Duration spare =
      std::max(left - Reserve(increment, clock.moves_to_go, overhead), Duration::zero());
  const TimeBudget normal = ShareOf(spare, moves, increment);

  // When the reserve leaves little or nothing, spend a small share of the clock instead, and less
  // in the sliding phase, which can last hundreds of moves. A low clock also saves most of the
  // increment, so that it recovers.
  const TimeBudget frugal =
      ShareOf(left / (position.IsSlidingPhase() ? 16 : 2), moves, std::min(increment, left / 64));
  return {.soft = std::max(normal.soft, frugal.soft), .hard = std::max(normal.hard, frugal.hard)};
}

}  // namespace

Duration TimeBudget::SoftLimit(int stable_iterations) const {
  if (soft == hard) return hard;
  constexpr std::array kPercent = {160, 130, 110, 100, 90, 80};
  const int percent = kPercent[std::min<int>(stable_iterations, kPercent.size() - 1)];
  return std::min(soft * percent / 100, hard);
}

std::optional<TimeBudget> PlanTime(const Limits& limits, const Position& position,
                                   Duration overhead) {
  if (limits.clock) {
    const TimeBudget budget = PlanForClock(*limits.clock, position, overhead);
    const Duration cap = limits.move_time.value_or(budget.hard);
    return TimeBudget{.soft = std::min(budget.soft, cap), .hard = std::min(budget.hard, cap)};
  }
  if (limits.move_time) return TimeBudget{.soft = *limits.move_time, .hard = *limits.move_time};
  return std::nullopt;
}

}  // namespace baghchal
