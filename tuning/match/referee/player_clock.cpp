#include "tuning/match/referee/player_clock.h"

#include <algorithm>

namespace baghchal {

PlayerClock::PlayerClock(const SearchLimits& limits, Duration margin)
    : control_(limits.clock),
      move_time_(limits.move_time),
      margin_(margin),
      remaining_(control_ ? control_->AtStart() : Milliseconds::zero()) {}

int PlayerClock::MovesToGo() const {
  return control_ && control_->moves > 0 ? control_->moves - moves_made_ % control_->moves : 0;
}

std::optional<Duration> PlayerClock::TimeAllowed() const {
  if (!control_) return move_time_ ? std::optional(*move_time_ + margin_) : std::nullopt;
  const Duration by_clock = remaining_ + margin_left_;
  return move_time_ ? std::min(by_clock, *move_time_ + margin_) : by_clock;
}

bool PlayerClock::Charge(Duration elapsed) {
  if (!control_) return true;
  const Duration from_clock = std::min(elapsed, remaining_);
  margin_left_ -= elapsed - from_clock;
  remaining_ += control_->increment - from_clock;
  if (MovesToGo() == 1) remaining_ += control_->base;
  ++moves_made_;
  return margin_left_ >= Duration::zero();
}

}  // namespace baghchal
