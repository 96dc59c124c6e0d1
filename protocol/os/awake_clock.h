// A steady clock that stands still while this process is suspended.
#pragma once

#include <chrono>

namespace baghchal {

// Used to time other programs. Their answers wait unread while this process is held up by Ctrl-Z, a
// paused container or a sleeping machine, and that time must not count against them.
//
// Most such pauses send no signal, so a thread reads the time at short intervals, and any long gap
// between two readings is left out.
struct AwakeClock {
  using duration = std::chrono::steady_clock::duration;
  using time_point = std::chrono::time_point<AwakeClock, duration>;

  static time_point now();
};

}  // namespace baghchal
