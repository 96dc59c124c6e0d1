// One player's time in one game. It reads no clock: the referee says how long each move took.
#pragma once

#include <optional>

#include "tuning/players/engine_spec.h"

namespace baghchal {

// A move that outlasts the clock leaves it at zero and takes the rest from the margin. The margin
// lasts the whole game and is never refilled. A fixed move time is different: each move may
// overrun it by the whole margin.
class PlayerClock {
 public:
  PlayerClock(const SearchLimits& limits, Duration margin);

  // What the engine is told. It is never negative, and leaves out the margin.
  Duration remaining() const { return remaining_; }
  // The moves until the next time control; 0 if there is none.
  int MovesToGo() const;
  // The longest that the next move may take, margin included. Nothing if time does not limit it.
  std::optional<Duration> TimeAllowed() const;

  // Takes a move's time off the clock. Returns false if that overdraws the margin.
  bool Charge(Duration elapsed);

 private:
  const std::optional<TimeControl> control_;
  const std::optional<Duration> move_time_;
  const Duration margin_;
  Duration remaining_;
  Duration margin_left_ = margin_;
  int moves_made_ = 0;
};

}  // namespace baghchal
