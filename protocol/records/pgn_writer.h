// Games as PGN. The goats move first, so they are White, and 1-0 is their win.
#pragma once

#include <string>

#include "protocol/records/game_record.h"

namespace baghchal {

// Ends with one line end. No text in a tag or comment can break out of it.
std::string FormatPgn(const GameRecord& record);

}  // namespace baghchal
