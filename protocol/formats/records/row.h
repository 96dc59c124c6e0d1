// A record in named fields: a row of a spreadsheet, or a JSON object.
#pragma once

#include "protocol/formats/records/game_parser.h"
#include "protocol/formats/records/line_kind.h"
#include "protocol/formats/text/text_file.h"

namespace baghchal {

struct Row {
  std::int64_t line;               // Where it starts, or where its error is.
  absl::StatusOr<PgnTags> fields;  // With their names in lower case.
  absl::Status misfit;             // Not OK if it has more cells than its header.
};

// Reads the JSON object at the cursor. If there is none, it leaves the file as it was.
std::optional<Row> ReadJsonRow(TextFile& file);

// Reads the position or game in the fields `fen`, `position`, `moves` and `pgn`. Every other field
// becomes a tag or a comment. Moves beside a FEN are played only if the caller `wants_games`.
Record ParseRow(const Row& row, const Rules& rules, bool wants_games, const NoteHandler& on_note);

// A position in any notation, with any moves that follow it on its line.
Record ParsePositionLine(const LineKind& kind, std::int64_t line, GameContext context,
                         const NoteHandler& on_note);

// The side whose player or moves a column of this name holds. `name` is in lower case.
std::optional<Side> SideOfColumn(std::string_view name);

}  // namespace baghchal
