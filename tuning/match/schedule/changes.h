// What may change when a match is resumed, and how to name any other change.
#pragma once

#include "tuning/match/schedule/settings.h"

namespace baghchal {

// The error names the first setting that differs, with its two values.
absl::Status CheckSameMatch(const MatchSettings& stored, const MatchSettings& wanted);

// `wanted` as the continuation of `stored`. It may have more games and more engines, and may list
// the engines in any order. The result has them in the order in which they joined.
absl::StatusOr<MatchSettings> Continued(const MatchSettings& stored, MatchSettings wanted);

}  // namespace baghchal
