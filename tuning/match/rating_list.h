// One list of ratings over many matches, such as a club keeps.
#pragma once

#include <string>
#include <vector>

#include "absl/status/status.h"
#include "tuning/match/request.h"

namespace baghchal {

// Engines with the same name are one player. It only reads the folders.
absl::Status PrintRatingList(const std::vector<std::string>& folders, const MatchRequest& request);

}  // namespace baghchal
