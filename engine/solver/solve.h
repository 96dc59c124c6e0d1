// Makes a folder's tables complete, carrying on from whatever sound files it has.
#pragma once

#include <functional>
#include <string>

#include "absl/status/status.h"
#include "engine/solver/job.h"

namespace baghchal {

struct SolveObserver {
  // From 0 to 1, for the work of this run. Called from any thread, but by one at a time.
  std::function<void(double)> on_progress = [](double) {};
  // Before waiting for another run on the same folder.
  std::function<void()> on_wait = [] {};
  // For each file that is there but unsound, and will be made again.
  std::function<void(const absl::Status&)> on_unsound_file = [](const absl::Status&) {};
  // Asked many times a second, from any thread. Once it is true, the run fails and can be resumed.
  std::function<bool()> should_stop = [] { return false; };
};

// Checks the memory and the disk before it starts. However it ends, every file with a table's name
// is whole.
absl::Status Solve(const SolveJob& job, const SolveObserver& observer = {});

}  // namespace baghchal
