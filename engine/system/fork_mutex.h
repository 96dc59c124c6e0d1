// The one mutex for short uses of data that the whole process shares.
//
// A forked process has none of its parent's other threads, so a mutex that one of them held would
// stay locked. The Python module holds this one across each fork.
#pragma once

#include <mutex>

namespace baghchal {

inline std::mutex& ForkMutex() {
  static auto& mutex = *new std::mutex;  // It is never destroyed, since a thread may outlive main.
  return mutex;
}

}  // namespace baghchal
