// All that must be settled before a match's games can be played.
#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "engine/tables/tablebase.h"
#include "tuning/match/commands.h"

namespace baghchal {

struct MatchPlan {
  MatchRequest request;        // Its settings continue those of its folder, if that holds a match.
  std::vector<Game> openings;  // In the order of the rounds.
  std::shared_ptr<const Tablebase> tables;
  std::set<std::string> absent;  // The names of the engines that cannot start.
};

// Starts each engine once, and writes no file.
absl::StatusOr<MatchPlan> PlanMatch(MatchRequest request, DialogueLog& log);

}  // namespace baghchal
