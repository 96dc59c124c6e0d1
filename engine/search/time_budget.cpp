#include "engine/search/time_budget.h"

#include <algorithm>
#include <array>

namespace baghchal {
namespace {

// Most games are decided while the goats are being placed, which takes twenty moves.
constexpr int kMovesExpected = 30;
constexpr int kHardToSoft = 4;

TimeBudget PlanForClock(const GameClock& clock, Side side, Duration overhead) {
  const Duration usable = std::max(clock.remaining[side] - overhead, Duration::zero());
  const int moves =
      clock.moves_to_go > 0 ? std::min(clock.moves_to_go, kMovesExpected) : kMovesExpected;
  // The last iteration runs past the soft limit, so aim below the fair share.
  const Duration soft = (usable / moves + std::max(clock.increment[side], Duration::zero())) / 2;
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

std::optional<TimeBudget> PlanTime(const Limits& limits, Side to_move, Duration overhead) {
  if (limits.clock) {
    const TimeBudget budget = PlanForClock(*limits.clock, to_move, overhead);
    const Duration cap = limits.move_time.value_or(budget.hard);
    return TimeBudget{.soft = std::min(budget.soft, cap), .hard = std::min(budget.hard, cap)};
  }
  if (limits.move_time) return TimeBudget{.soft = *limits.move_time, .hard = *limits.move_time};
  return std::nullopt;
}

}  // namespace baghchal
