// OBX, the notation of baghchal.js. Its ranks count from the top, so its A1 is our a5:
// "TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0 mC3 #g1".
#pragma once

#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "engine/rules/game.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/text/words.h"

namespace baghchal::obx {

// The fields may come in any order. One of the hand and the captures may be left out.
absl::StatusOr<WrittenPosition> ParsePosition(Words words);

// "mc3", "ma1b1", "ma1c1(b1)": `text` is in lower case.
std::optional<Move> ParseMove(const std::string& text);

// A line for each position, with no last line end.
std::string FormatGame(const Game& game);

}  // namespace baghchal::obx
