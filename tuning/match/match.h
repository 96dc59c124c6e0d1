// Runs a match to its end, or joins the shards of one. Both print the summary.
#pragma once

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "tuning/match/request.h"
#include "tuning/players/transcript.h"

namespace baghchal {

absl::Status RunMatch(MatchRequest request, DialogueLog& log);
absl::Status MergeShards(const std::vector<std::string>& folders, const MatchRequest& request);

}  // namespace baghchal
