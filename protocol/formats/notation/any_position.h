// A position in whichever notation: ours, PyPI's, OBX or XBoard's.
#pragma once

#include <string>

#include "absl/status/statusor.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/text/words.h"

namespace baghchal {

// Whether the word is meant as a board, rightly written or not. A date or an address is not.
bool IsBoardLike(const std::string& word);

absl::StatusOr<WrittenPosition> ParseAnyPosition(Words words);

}  // namespace baghchal
