// Games as PGN. The goats move first, so they are White, and 1-0 is their win.
#pragma once

#include <cstdint>
#include <string>

#include "protocol/formats/records/game_record.h"

namespace baghchal {

// XBoard does not know the rules, so it needs positions and moves in its own notation.
enum class PgnDialect : std::uint8_t { kOurs, kXboard };

// The result ends with one newline. Text in tags and comments is escaped as needed.
std::string FormatPgn(const GameRecord& record, PgnDialect dialect = PgnDialect::kOurs);

// The local date, as PGN writes it.
std::string Today();

}  // namespace baghchal
