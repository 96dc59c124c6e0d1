// What a line of a user's file seems to be.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "protocol/formats/notation/tokenizer.h"

namespace baghchal {

struct LineKind {
  // A line with only a comment is kBlank. Any movetext, even a lone 1-0, is kMoves.
  enum Kind : std::uint8_t { kBlank, kPosition, kTag, kMoves, kOther };

  explicit LineKind(const std::string& line);
  bool StartsClearly() const { return first.kind == Token::kTag || first.kind == Token::kNumber; }
  bool IsMostlyMoves() const { return 2 * moves > words.size(); }

  Kind kind = kOther;
  std::vector<std::string> position;  // Its words, normalised.
  std::string after_position;         // Its moves and its comment, as they were written.
  std::vector<Token> tokens;          // None for a blank line or a position.
  std::vector<Token> words;           // Those outside round brackets.
  std::size_t moves = 0;              // How many of them are spelled like moves.
  Token first = {Token::kGap};
};

// Whether, after a result, the token is the start of another game or a position.
bool StartsAGame(const Token& token);

// The line's first character that is not a space, normalised. Empty for a blank line.
std::string FirstCharacter(const std::string& line);

}  // namespace baghchal
