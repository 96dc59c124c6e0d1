// Gathers the text of one game, and finds where it ends.
#pragma once

#include "protocol/formats/records/game_record.h"
#include "protocol/formats/text/text_file.h"

namespace baghchal {

struct GameText {
  std::string text;
  std::optional<LineFault> fault;  // Set if it is not UTF-8, or is too long.
  bool is_only_comment = true;
  bool ends_amid_line = false;  // If so, another game starts there.
};

// Reads from the cursor to the game's end. Where unnumbered moves could either go on from the line
// above or start anew, a caller that `wants_games` gets short lines joined.
GameText ReadGameText(TextFile& file, const Rules& rules, bool wants_games,
                      const NoteHandler& on_note);

}  // namespace baghchal
