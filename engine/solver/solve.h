// Generates the tables that a folder lacks, resuming from the undamaged files that it has.
#pragma once

#include <filesystem>
#include <functional>

#include "absl/status/status.h"
#include "engine/system/cpu.h"
#include "engine/tables/format.h"

namespace baghchal {

struct SolveJob {
  std::filesystem::path folder;
  // The files for kDraw come with the differences that make them serve kLoss too.
  BlockedGoats rule = BlockedGoats::kDraw;
  Detail detail = Detail::kResults;
  int last_hand = kGoatCount;  // 0 for the sliding phase alone. A multiple of kHandsPerFile.
  int threads = 1;
  InstructionSet instructions = BestInstructionSet();

  TableId IdFor(int in_hand) const { return {rule, detail, in_hand}; }
  std::vector<TableId> Files() const { return TableFiles(rule, detail, last_hand); }
  TableId DifferencesId() const { return {BlockedGoats::kLoss, detail, last_hand}; }
};

struct SolveObserver {
  // From 0 to 1, for the work of this run. Called from any thread, but by one at a time.
  std::function<void(double)> on_progress = [](double) {};
  // Called before waiting for another run on the same folder.
  std::function<void()> on_wait = [] {};
  // Called for each damaged file, which will be generated again.
  std::function<void(const absl::Status&)> on_unsound_file = [](const absl::Status&) {};
  // Polled many times a second, from any thread. If true, the run fails and can be resumed later.
  std::function<bool()> should_stop = [] { return false; };
};

// Checks the memory and the disk first. Even if it is killed, it leaves no incomplete table under a
// table's name.
absl::Status Solve(const SolveJob& job, const SolveObserver& observer = {});

}  // namespace baghchal
