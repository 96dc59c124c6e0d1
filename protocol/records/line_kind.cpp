#include "protocol/records/line_kind.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "protocol/io/words.h"
#include "protocol/notation/any_move.h"
#include "protocol/notation/any_position.h"
#include "protocol/notation/game_text.h"
#include "protocol/notation/tidy.h"
#include "protocol/records/pgn_tags.h"

namespace baghchal {
namespace {

// OBX's move number, such as "#g12", is no comment.
std::size_t CommentStart(const std::string& line) {
  std::size_t start = line.find('#');
  while (start != std::string::npos && start > 0 && line.size() > start + 2 &&
         absl::StrContains("gtGT", line[start + 1]) && absl::ascii_isdigit(line[start + 2]) &&
         (absl::StrContains(line, '@') || absl::StrContains(line, "XX"))) {
    start = line.find('#', start + 1);
  }
  return start;
}

// A spreadsheet of one column may have quoted it, or added empty cells.
std::string Unwrapped(const std::string& text) {
  constexpr const char* kWrapping = " \t\"',;";
  const std::size_t first = text.find_first_not_of(kWrapping);
  return first == std::string::npos
             ? ""
             : text.substr(first, text.find_last_not_of(kWrapping) + 1 - first);
}

}  // namespace

LineKind::LineKind(const std::string& line) {
  const std::string tidy = Tidy(line);
  const std::string start(absl::StripLeadingAsciiWhitespace(tidy).substr(0, 1));
  const std::string text = Unwrapped(tidy.substr(0, CommentStart(tidy)));
  words = SplitWords(text.substr(0, text.find('{')));
  if (text.empty() || start == "%" ||
      (start == ";" && !IsBoardLike(words.empty() ? "" : words[0]))) {
    kind = kBlank;
  } else if (StartsWithTag(tidy)) {
    kind = kTag;
  } else if (std::ranges::any_of(words, IsBoardLike) ||
             (!words.empty() && absl::EqualsIgnoreCase(words[0], "startpos"))) {
    kind = kPosition;
    words = SplitWords(text);
  } else {
    std::size_t fitting = 0;
    for (const std::string& piece : words) {
      const MoveWord word(piece);
      const bool is_result = IsResult(piece);
      if (!is_result) moves.insert(moves.end(), word.moves.begin(), word.moves.end());
      if (is_result || (!word.moves.empty() && IsMoveLike(word.moves[0]))) ++fitting;
    }
    const bool is_numbered = !words.empty() && MoveWord(words[0]).number.starts_with("1.");
    kind = 2 * fitting >= words.size() || (is_numbered && fitting > 0) ? kMoves : kOther;
  }
}

}  // namespace baghchal
