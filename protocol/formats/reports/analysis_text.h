// Analysis for people.
#pragma once

#include <string>

#include "engine/rules/game.h"
#include "engine/search/report.h"
#include "protocol/formats/records/game_record.h"

namespace baghchal {

// "63%". An estimate is never rounded to 0% or 100%.
std::string FormatPressure(double pressure);
// A sentence on how long a finished line takes, whose last move is the winner's, and what that is
// worth.
std::string DescribeLength(Side winner, std::span<const Move> line, LineLength length,
                           const Rules& rules);

// A table that grows by a row with each depth.
std::string ThinkingHeader();
std::string ThinkingRow(const Report& report);

// Every line asked for, and the best move with its value in words. `has_every_move` is false
// if the search had only some moves to choose from.
std::string Conclusion(const Game& game, const Report& report, bool has_every_move = true);

// The short form, for one line of a file.
std::string Summary(const Origin& origin, const Game& game, const Report& report,
                    bool has_every_move);

}  // namespace baghchal
