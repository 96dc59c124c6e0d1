// What a line of a user's file seems to be.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "protocol/formats/notation/tokenizer.h"

namespace baghchal {

struct LineKind {
  // A line with only a comment after #, % or ; is kBlank. Any movetext, even a lone 1-0, is kMoves.
  enum Kind : std::uint8_t { kBlank, kPosition, kTag, kMoves, kOther };

  explicit LineKind(const std::string& line);
  bool StartsClearly() const { return first.kind == Token::kTag || first.kind == Token::kNumber; }
  bool IsMostlyMoves() const { return 2 * moves > words.size(); }
  // Whether it starts with a numbered move that is not a game's first.
  bool IsAmidGame() const {
    return kind == kMoves && first.kind == Token::kNumber && first.value != "1";
  }

  Kind kind = kOther;
  std::vector<std::string> position;  // Its words, normalised.
  std::string after_position;         // Its moves and its comment, as they were written.
  std::vector<Token> words;           // Those outside round brackets, until its kind is certain.
  std::size_t moves = 0;              // How many of them are spelled like moves.
  Token first = {Token::kGap};        // Not counting the name of a side.
};

// Whether the token is a result in figures, such as 1-0, or *.
bool IsScore(const Token& token);
// Whether the token starts another game, when the one before it has had its result. `previous` is
// the last token that was no aside. Anything else on the line is a remark.
bool StartsAGame(const Token& token, const Token& previous);

// The line's first character that is not a space, normalised. Empty for a blank line.
std::string FirstCharacter(std::string_view line);
// Whether the line starts with # or %. Such a line is a note for people only.
bool IsSkippedLine(std::string_view line);

}  // namespace baghchal
