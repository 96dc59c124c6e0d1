// A game's tags and annotations, as JSON. docs/shell.md lists the fields.
#pragma once

#include "protocol/formats/records/game_record.h"
#include "protocol/formats/text/json.h"

namespace baghchal {

// Adds `tags`, `result`, the `comments` before the first move, and the whole record as `pgn`.
void AddRecordFields(const GameRecord& record, Json& json);
// Adds a move's `marks`, `comments` and `variations`.
void AddAnnotationFields(const Annotation& annotation, Json& json);

}  // namespace baghchal
