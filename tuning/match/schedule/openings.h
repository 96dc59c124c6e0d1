// The positions that a match's games start from.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/rules/game.h"

namespace baghchal {

// `source` is empty for the built-in openings, "startpos" for the start alone, or else a file.
absl::StatusOr<std::vector<Game>> LoadOpenings(const std::string& source, const Rules& rules);
// A line for each opening, which LoadOpenings can read.
std::string FormatOpenings(const std::vector<Game>& openings);
std::uint64_t ChecksumOf(const std::vector<Game>& openings);

}  // namespace baghchal
