// What a line of a user's file seems to be.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace baghchal {

struct LineKind {
  enum Kind : std::uint8_t {
    kBlank,  // Or a comment.
    kPosition,
    kTag,
    kMoves,  // Or whatever else belongs among them, such as a result.
    kOther,
  };

  explicit LineKind(const std::string& line);

  Kind kind;
  std::vector<std::string> words;  // Normalised, up to any comment.
  std::vector<std::string> moves;  // Of kMoves, up to any bracket.
};

}  // namespace baghchal
