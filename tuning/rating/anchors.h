// Ratings that the user fixes by name, and the scale that they give to the others.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "tuning/rating/ratings.h"

namespace baghchal {

// The fixed ratings, by the player's index in `names`.
using Anchors = std::map<int, double>;

// Each assignment is "NAME=RATING".
absl::StatusOr<Anchors> ParseAnchors(const std::vector<std::string>& assignments,
                                     const std::vector<std::string>& names);

// "1048 +/- 35" on an anchored scale, and "+48 +/- 35" around a mean of 0.
std::string FormatOnScale(const std::optional<Estimate>& rating, const Anchors& anchors);
// Says what the scale is, and why a rating is missing if one is.
std::string ExplainRatings(const Ratings& ratings, const Anchors& anchors,
                           const std::vector<std::string>& names);

}  // namespace baghchal
