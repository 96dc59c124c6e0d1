// The tags above a game of PGN.
#pragma once

#include <string>
#include <string_view>

#include "absl/status/statusor.h"
#include "protocol/records/game_record.h"

namespace baghchal {

struct PgnTag {
  std::string name;
  std::string value;
};

// Whether the text starts with a bracket and a name.
bool StartsWithTag(std::string_view text);

// Takes `[Name "value"]` from the start of `text`, or all of it on failure.
absl::StatusOr<PgnTag> TakeTag(std::string_view& text);

// Sets up the position, rules or result, or else keeps the tag. No move may have been played.
absl::Status ApplyTag(const PgnTag& tag, GameRecord& record);

}  // namespace baghchal
