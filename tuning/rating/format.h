// What the runner's reports share: columns of text, and estimates with their margins.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/formats/text/json.h"
#include "tuning/rating/statistics.h"

namespace baghchal {

using TableRow = std::vector<std::string>;

// No row may be longer than the first. The last row has no line end.
std::string Tabulate(const std::vector<TableRow>& rows);

// "+35 +/- 20", "+35 +/- ?" or "-".
std::string FormatEloDifference(const std::optional<Estimate>& elo);
// The same without the plus sign.
std::string FormatRating(const std::optional<Estimate>& rating);
Json AsJson(const std::optional<Estimate>& estimate);

}  // namespace baghchal
