// Splits the text of a game into tokens. Letter case makes no difference, nor do the typographic
// forms that Normalise knows.
//
//   tag       [Name "value"]
//   comment   {text}, or the rest of the line after ; or #
//   number    12.  12...  12:  12)  or a plain 12 before a word
//   mark      !  ??  !?  +  $14, or a glyph such as ±, which stands for its $ number
//   result    1-0  0-1  1/2-1/2  *, or in words: tigers win, draw, goats resign, resigns
//   side      the name of a side, as in "Goat: c3"
//   word      anything else, which should be a move: c3  a1-b2  a1->b2  mA1C1(B1)
//
// Spaces, other punctuation, "to", "x" and "result" only separate tokens. So does a line that
// starts with # or %, unless it is the first.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace baghchal {

struct Token {
  enum Kind : std::uint8_t {
    kWord,
    kNumber,
    kMark,
    kResult,
    kSide,
    kTag,
    kComment,
    kOpen,
    kClose,
    kGap
  };

  Kind kind;
  // The token in standard form. A number is "12", or "12..." before the tigers' move. A result is
  // as in PGN, or empty if the side to move resigns. A side is "goats" or "tigers". A tag is its
  // name, a line end and its value, or empty if it is malformed.
  std::string value;
  std::string written;
  std::size_t offset = 0;  // Of `written` in the text.

  // What it adds to the depth of round brackets.
  int DepthChange() const { return kind == kOpen ? 1 : kind == kClose ? -1 : 0; }
  // Whether it says nothing about where the game has got to. A closing bracket may be as in "2)".
  bool IsAside() const { return kind == kComment || kind == kMark || kind == kClose; }
  bool IsUnclosedComment() const { return written[0] == '{' && written.back() != '}'; }
};

// The result has no kGap tokens. If `goes_on` returns false for a token, that is the last, and the
// rest of the text costs no time.
std::vector<Token> Tokenize(std::string_view text,
                            const std::function<bool(const Token&)>& goes_on = {});

}  // namespace baghchal
