#include "engine/search/time_budget.h"

#include <algorithm>
#include <array>

namespace baghchal {
namespace {

// Most games are decided while the goats are being placed, which takes twenty moves.
constexpr int kMovesExpected = 30;
constexpr int kHardToSoft = 4;
// With no time control ahead, this many more moves may have to be made, however quickly.
constexpr int kMovesReserved = 100;
constexpr Duration kMinMoveCost = Milliseconds(1);

// The part of the clock that may go on thinking. Even an instant move costs time, so that cost is
// reserved for the moves to come. A clock too short for the reserve is spent slowly instead, and
// most slowly in the sliding phase, which may go on for hundreds of moves.
Duration UsableTime(const GameClock& clock, const Position& position, Duration overhead) {
  const Side side = position.to_move();
  const Duration left = std::max(clock.remaining[side] - overhead, Duration::zero());
  const Duration cost = std::max(overhead, kMinMoveCost) - clock.increment[side];
  const int later_moves =
      clock.moves_to_go > 0 ? std::min(clock.moves_to_go - 1, kMovesReserved) : kMovesReserved;
  return std::clamp(left - later_moves * cost, left / (position.IsSlidingPhase() ? 8 : 2), left);
}

TimeBudget PlanForClock(const GameClock& clock, const Position& position, Duration overhead) {
  const Duration usable = UsableTime(clock, position, overhead);
  const Duration increment = std::max(clock.increment[position.to_move()], Duration::zero());
  const int moves =
      clock.moves_to_go > 0 ? std::min(clock.moves_to_go, kMovesExpected) : kMovesExpected;
  // The last iteration runs past the soft limit, so aim below the fair share.
  const Duration soft = (usable / moves + increment) / 2;
  const Duration hard = std::min(soft * kHardToSoft, usable * 3 / 4);
  return {.soft = std::min(soft, hard / 2), .hard = hard};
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
