// Files of positions with the exact value of every move, in the format of tests/data/critical.tsv.
// The distances may be left out, as in tests/data/hard.tsv.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/tables/critical_position.h"
#include "protocol/formats/text/text_file.h"

namespace baghchal {

absl::StatusOr<std::vector<CriticalPosition>> ReadCriticalPositions(TextFile file);
absl::StatusOr<std::vector<CriticalPosition>> ReadCriticalPositions(const std::string& path);
// The whole file, with its header.
std::string FormatCriticalPositions(std::span<const CriticalPosition> positions);

}  // namespace baghchal
