// Reads the text of one game, from the tokens of notation/tokenizer.h:
//
//   game       =  tag*  line  result?
//   line       =  (number | move | mark | comment | variation)*
//   variation  =  "(" line ")"        in place of the move before it
//   move       =  word | point point  the second only where no goat can be placed
//
// People also put remarks in round brackets, so a variation that cannot be read is kept as a
// comment.
#pragma once

#include "protocol/formats/notation/tokenizer.h"
#include "protocol/formats/records/game_record.h"

namespace baghchal {

inline constexpr int kMaxVariationDepth = 32;

// The text's tags override the `rules` and the `start`.
Record ParseRecord(const std::string& text, std::int64_t first_line, const Rules& rules,
                   const NoteHandler& on_note, std::optional<Position> start = {});
// The same, for a text that has been tokenized already.
Record ParseRecord(const std::string& text, std::span<const Token> tokens, std::int64_t first_line,
                   const Rules& rules, const NoteHandler& on_note,
                   std::optional<Position> start = {});

}  // namespace baghchal
