// XBoard's ways of writing positions, moves and thinking. The goats are White.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "engine/rules/game.h"
#include "engine/search/report.h"
#include "protocol/bci/options/option_table.h"
#include "protocol/formats/text/words.h"

namespace baghchal::xboard {

// "G@c3", "a1b2", or a jump in two legs, "a1b2,b2c3", which is how XBoard learns of the capture.
absl::StatusOr<Move> ParseMove(const Game& game, const std::string& text);
std::string FormatMove(Move move);

std::string Features(const Options& options);
// The board and the pieces, which XBoard must be told after each variant command.
std::string VariantSetup();
std::string Thinking(const Report& report);

}  // namespace baghchal::xboard
