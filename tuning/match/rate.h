// Rates one engine by playing it against the levels that are near its strength.
#pragma once

#include <optional>
#include <string>

#include "absl/status/status.h"
#include "tuning/match/request.h"
#include "tuning/players/transcript.h"

namespace baghchal {

// Prints the rating, and writes the games to `pgn_file` if one is named.
absl::Status RateEngine(MatchRequest request, const std::optional<std::string>& pgn_file,
                        DialogueLog& log);

}  // namespace baghchal
