// Scores engines on positions whose moves all have exact values.
#pragma once

#include <string>

#include "absl/status/status.h"
#include "tuning/match/commands.h"

namespace baghchal {

// Prints each engine's mistakes. A position on which an engine crashes, is late or moves illegally
// counts as one.
absl::Status RunSuite(const std::string& path, const MatchRequest& request, DialogueLog& log);

}  // namespace baghchal
