// The tags above a game of PGN.
#pragma once

#include <array>
#include <string>

#include "protocol/records/game_record.h"

namespace baghchal {

// The tags that PGN requires of every game, in its order.
inline constexpr std::array kRequiredTags = {"Event", "Site",  "Date",  "Round",
                                             "White", "Black", "Result"};

// Sets up the position, rules or result, or else keeps the tag. No move may have been played.
absl::Status ApplyTag(const std::string& name, const std::string& value, GameRecord& record);

}  // namespace baghchal
