// Reads the text of one game, from the tokens of notation/tokenizer.h:
//
//   game       =  tag*  line  (result  remark?)?
//   line       =  (number | side | move | mark | comment | variation)*
//   variation  =  "(" line ")"        in place of the move before it
//   move       =  word | point point  the second only where no goat can be placed
//
// No token is dropped. One that has no place in the record becomes a comment, or is named in a note
// or an error. People also put remarks in round brackets, so a variation that cannot be read is
// kept as a comment.
#pragma once

#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/tokenizer.h"
#include "protocol/formats/records/game_record.h"

namespace baghchal {

inline constexpr int kMaxVariationDepth = 32;

// What is known of a game apart from its text. The text's own tags come first.
struct GameContext {
  Rules rules;
  std::optional<WrittenPosition> start;
  std::vector<Token> tags;  // Made from the other cells of its row.
};

Record ParseRecord(const std::string& text, std::int64_t first_line, const GameContext& context,
                   const NoteHandler& on_note);

}  // namespace baghchal
