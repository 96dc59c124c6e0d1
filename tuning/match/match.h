// Runs a match to its end, or joins the shards of one.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "protocol/options/settings.h"
#include "tuning/match/settings.h"

namespace baghchal {

struct Output {
  std::optional<std::string> folder;
  bool json = false;
};

struct MatchRequest {
  MatchSettings settings;  // Engines with no name get the one that they give.
  std::string openings;    // See LoadOpenings.
  Settings referee;        // Only its tables are used.
  int concurrency = 1;
};

// Both print the summary.
absl::Status RunMatch(MatchRequest request, const Output& output);
absl::Status MergeShards(const std::vector<std::string>& folders, const Output& output);

}  // namespace baghchal
