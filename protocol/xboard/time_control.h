// The clock as XBoard describes it, and the limits that it sets on each move.
#pragma once

#include <optional>
#include <string>

#include "engine/search/limits.h"
#include "protocol/formats/text/words.h"

namespace baghchal::xboard {

struct TimeControl {
  // "level 40 5 0" or "level 0 0:30 0.5", without its first word, received after `plies`.
  absl::Status SetLevel(Words words, int plies);
  // The argument of "st".
  absl::Status SetMoveTime(const std::string& seconds);

  Limits LimitsAfter(int plies, Duration overhead) const;

  int moves_per_session = 40;
  int first_ply = 0;  // The moves of a session are counted from here.
  Duration base = std::chrono::minutes(5);
  Duration increment{};
  std::optional<Duration> remaining;
  std::optional<Duration> move_time;
  std::optional<int> depth;
};

}  // namespace baghchal::xboard
