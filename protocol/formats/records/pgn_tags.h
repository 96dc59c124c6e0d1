// The tags above a game of PGN.
#pragma once

#include <string>

#include "protocol/formats/records/game_record.h"

namespace baghchal {

// Whether other programs can read a tag of this name.
bool IsTagName(const std::string& name);

// Applies a tag for the position, rules or result, and stores any other. Call it before any move.
absl::Status ApplyTag(const std::string& name, const std::string& value, GameRecord& record);

}  // namespace baghchal
