// A position in whichever notation: ours, PyPI's, OBX or XBoard's.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/text/words.h"

namespace baghchal {

// Whether the word looks like a board, even a malformed one. A date or a URL does not.
bool IsBoardLike(const std::string& word);

absl::StatusOr<WrittenPosition> ParseAnyPosition(Words words);

// The game's first position: our FEN, or XBoard's if there are move counters, which ours lacks.
std::string FormatStart(const Game& game);
// The same where the move number need not be kept, so that only quiet plies call for XBoard's FEN.
std::string FormatStartIgnoringNumber(const Game& game);

}  // namespace baghchal
