// Splits a line of a game into tokens. Letter case makes no difference, nor do the typographic
// forms that Normalise knows.
//
//   tag       [Name "value"]
//   comment   {text}, or the rest of the line after ; or #
//   number    12.  12...  12:  12)  or a plain 12 before a word
//   mark      !  ??  !?  +  $14, or a glyph such as ±, which stands for its $ number
//   result    1-0  0-1  1/2-1/2  *, or in words: tigers win, draw, goats resign, resigns
//   word      anything else, which should be a move: c3  a1-b2  a1->b2  mA1C1(B1)
//
// Spaces, other punctuation, "to", "x" and the name of a side only separate tokens.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace baghchal {

struct Token {
  enum Kind : std::uint8_t {
    kEnd,
    kComment,
    kUnclosedComment,
    kLineComment,
    kOpen,
    kClose,
    kTag,
    kNumber,
    kMark,
    kResult,
    kResignation,  // By the side to move.
    kWord,
    kSeparator,
  };

  Kind kind;
  std::string value;  // In standard form. A number is "12", or "12..." before the tigers' move.
  std::string name;   // Of a tag. It is empty if the tag is malformed.
  std::string written;

  bool IsComment() const { return kind >= kComment && kind <= kLineComment; }
  bool EndsMoves() const { return kind == kEnd || IsComment(); }
};

class Tokenizer {
 public:
  explicit Tokenizer(std::string line);

  // Never returns a separator.
  Token Next();
  // Takes the next token only if it is a point. Otherwise it returns "".
  std::string NextPoint();

  bool IsAtEnd() const { return at_ == text_.size(); }
  std::size_t position() const { return at_; }
  // The line as it was written, between two positions.
  std::string Written(std::size_t from, std::size_t to = std::string::npos) const;

 private:
  Token Scan();
  Token ScanTag();
  std::optional<Token> ScanPhrase();
  std::optional<Token> ScanNumber();
  Token ScanWord();

  std::string_view Rest() const { return std::string_view(text_).substr(at_); }
  std::string SkipAny(const char* letters);
  bool Accept(std::initializer_list<std::string_view> phrases);

  const std::string written_;
  std::string text_;                  // Normalised, and in lower case.
  std::vector<std::size_t> origins_;  // Where each byte of `text_` came from in `written_`.
  std::size_t at_ = 0;
};

}  // namespace baghchal
