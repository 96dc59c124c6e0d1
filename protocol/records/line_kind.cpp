#include "protocol/records/line_kind.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "protocol/notation/any_move.h"
#include "protocol/notation/any_position.h"
#include "protocol/notation/game_text.h"
#include "protocol/notation/normalise.h"
#include "protocol/records/pgn_tags.h"
#include "protocol/text/words.h"

namespace baghchal {
namespace {

// OBX's move number is no comment: "#g12", or a bare "#" before a field such as "c3" or "mC3".
std::size_t CommentStart(const std::string& line) {
  const std::string lower = absl::AsciiStrToLower(line);
  std::size_t start = lower.find_first_of("#;");
  const bool is_obx = absl::StrContains(lower, '/') &&
                      (absl::StrContains(lower, "xx") || absl::StrContains(lower, '@'));
  if (!is_obx || start == std::string::npos || lower[start] == ';' ||
      start == lower.find_first_not_of(" \t"))
    return start;
  const std::vector<std::string> next = SplitWords(lower.substr(start + 1, 12));
  const bool is_field = !next.empty() && absl::StrContains("gtc@m", next[0][0]) &&
                        next[0].substr(0, 3).find_first_of("0123456789") != std::string::npos;
  return is_field ? lower.find_first_of("#;", start + 1) : start;
}

// Strips the quotes and empty cells that a spreadsheet may put around a single value.
std::string Unwrapped(const std::string& text) {
  constexpr const char* kWrapping = " \t\"',;";
  const std::size_t first = text.find_first_not_of(kWrapping);
  return first == std::string::npos
             ? ""
             : text.substr(first, text.find_last_not_of(kWrapping) + 1 - first);
}

}  // namespace

LineKind::LineKind(const std::string& line) {
  const std::string normalised = Normalise(line);
  const std::string text = Unwrapped(normalised.substr(0, CommentStart(normalised)));
  words = SplitWords(text.substr(0, text.find('{')));
  if (text.empty() || text[0] == '%') {
    kind = kBlank;
  } else if (StartsWithTag(normalised) && absl::StrContains(normalised, '"')) {
    kind = kTag;
  } else if (std::ranges::any_of(words, IsBoardLike) ||
             (!words.empty() && absl::EqualsIgnoreCase(words[0], "startpos"))) {
    kind = kPosition;
    words = SplitWords(text);
  } else {
    std::size_t fitting = 0;
    for (const std::string& piece : words) {
      if (IsResult(piece)) continue;
      const MoveWord word(piece);
      moves.insert(moves.end(), word.moves.begin(), word.moves.end());
      if (!word.moves.empty() && IsMoveLike(word.moves[0])) ++fitting;
    }
    const bool is_numbered = !words.empty() && !MoveWord(words[0]).number.empty();
    kind =
        2 * fitting >= moves.size() || (fitting > 0 && (is_numbered || moves.size() > words.size()))
            ? kMoves
            : kOther;
  }
}

}  // namespace baghchal
