// The parameters of one run of the solver.
#pragma once

#include <filesystem>
#include <functional>

#include "engine/system/cpu.h"
#include "engine/tables/format.h"

namespace baghchal {

struct SolveJob {
  std::filesystem::path folder;
  BlockedGoats rule = BlockedGoats::kDraw;
  Detail detail = Detail::kResults;
  int last_hand = kGoatCount;  // 0 for the sliding phase alone. A multiple of kHandsPerFile.
  int threads = 1;
  InstructionSet instructions = BestInstructionSet();

  TableId IdFor(int in_hand) const { return {rule, detail, in_hand}; }
  std::vector<TableId> Files() const { return TableFiles(rule, detail, last_hand); }
};

// Called, from any thread, when a further `share` of the work on a hand is done.
using WorkDone = std::function<void(int in_hand, double share)>;

}  // namespace baghchal
