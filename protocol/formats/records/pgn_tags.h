// The tags above a game of PGN.
#pragma once

#include <string>

#include "protocol/formats/records/game_record.h"

namespace baghchal {

// Sets up the position, rules or result, or else keeps the tag. No move may have been played.
absl::Status ApplyTag(const std::string& name, const std::string& value, GameRecord& record);

}  // namespace baghchal
