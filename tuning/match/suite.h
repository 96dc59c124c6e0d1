// Scores one engine on positions whose moves all have exact values.
#pragma once

#include <string>

#include "absl/status/status.h"
#include "tuning/match/settings.h"

namespace baghchal {

// `settings` has the one engine. Prints the share of mistakes, by side and phase. A position on
// which the engine crashes, is late or moves illegally counts as a mistake.
absl::Status RunSuite(const std::string& path, const MatchSettings& settings, int concurrency,
                      bool json);

}  // namespace baghchal
