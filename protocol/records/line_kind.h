// What a line of a user's file seems to be.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "protocol/notation/tokenizer.h"

namespace baghchal {

struct LineKind {
  // A line with only a comment is blank. Whatever belongs among moves, such as 1-0, is kMoves.
  enum Kind : std::uint8_t { kBlank, kPosition, kTag, kMoves, kOther };

  explicit LineKind(const std::string& line);
  bool IsMostlyMoves() const { return moves > other_words; }

  Kind kind = kOther;
  std::vector<std::string> position;  // Its words, normalised.
  std::string after_position;         // Its moves and its comment, as they were written.
  Token::Kind first = Token::kEnd;
  int moves = 0;  // These two count the words up to any comment, except those in round brackets.
  int other_words = 0;
};

// The first that is not a space, normalised. Empty for a blank line.
std::string FirstCharacter(const std::string& line);

}  // namespace baghchal
