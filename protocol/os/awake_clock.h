// A steady clock that stands still while this process is suspended.
#pragma once

#include <chrono>

namespace baghchal {

// For timing other programs. Their answers wait unread while we are held up by Ctrl-Z, a paused
// container or a sleeping machine, and that time is not theirs.
//
// Most of those send no signal, so a thread reads the time at short intervals, and any long gap
// between two readings is left out.
struct AwakeClock {
  using duration = std::chrono::steady_clock::duration;
  using time_point = std::chrono::time_point<AwakeClock, duration>;

  static time_point now();
};

}  // namespace baghchal
