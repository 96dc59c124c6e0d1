#include "protocol/formats/records/line_kind.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "protocol/formats/notation/any_move.h"
#include "protocol/formats/notation/any_position.h"
#include "protocol/formats/notation/normalise.h"

namespace baghchal {
namespace {

// Where the line's comment starts. In OBX, the # of "#g12", "# c3" or "# mC3" starts none.
std::size_t CommentStart(const std::string& lower) {
  const std::size_t start = lower.find_first_of("#;{");
  const bool is_obx = absl::StrContains(lower, '/') &&
                      (absl::StrContains(lower, "xx") || absl::StrContains(lower, '@'));
  if (!is_obx || start == std::string::npos || lower[start] != '#' || FirstCharacter(lower) == "#")
    return start;
  const std::vector<std::string> next = SplitWords(Normalise(lower.substr(start + 1, 12)));
  const bool is_field = !next.empty() && absl::StrContains("gtc@m", next[0][0]) &&
                        next[0].substr(0, 3).find_first_of("0123456789") != std::string::npos;
  return is_field ? lower.find_first_of("#;{", start + 1) : start;
}

// Strips the quotes and empty cells that a spreadsheet may put around a single value.
std::string Unwrapped(std::string text) {
  constexpr const char* kWrapping = " \t\"',";
  return text.erase(text.find_last_not_of(kWrapping) + 1)
      .erase(0, text.find_first_not_of(kWrapping));
}

// `fields` are the line's words as spaces divide them.
bool SeemsToBeMoves(const LineKind& line, Words fields) {
  const Token& first = line.first;
  if (line.moves > 0) {
    return first.kind == Token::kNumber || line.IsMostlyMoves() ||
           2 * line.moves >= std::max(fields.size(), line.words.size());
  }
  // A title could be "Draw" or "Result: 1-0", so a line with no move needs a clearer start.
  const bool is_score = first.kind == Token::kResult && !fields.empty() && fields[0] == first.value;
  return line.words.empty() &&
         (first.kind == Token::kNumber || first.written.starts_with('{') || is_score);
}

}  // namespace

LineKind::LineKind(const std::string& line) {
  const std::string lower = absl::AsciiStrToLower(line);
  const std::size_t comment = std::min(CommentStart(lower), line.size());
  const std::size_t keyword = std::min(lower.rfind("moves", comment), comment);
  const std::vector<std::string> fields = SplitWords(Unwrapped(Normalise(line.substr(0, keyword))));
  const auto first_tag = std::ranges::find(fields, '[', [](auto& field) { return field[0]; });
  if (FirstCharacter(line) == "%" ||
      (fields.empty() && keyword == comment && line[comment] != '{')) {
    kind = kBlank;
  } else if (std::any_of(fields.begin(), first_tag, IsBoardLike) ||
             (!fields.empty() && absl::EqualsIgnoreCase(fields[0], "startpos"))) {
    kind = kPosition;
    position = fields;
    after_position = line.substr(keyword < comment ? keyword + sizeof "moves" - 1 : comment);
  } else {
    Tokenize(line, [&, depth = 0](const Token& token) mutable {
      if (first.kind == Token::kGap && token.kind != Token::kSide) first = token;
      depth = std::max(depth + token.DepthChange(), 0);
      if (token.kind == Token::kWord && depth == 0)
        moves += IsMoveLike(words.emplace_back(token).value);
      return moves == 0 || (!StartsClearly() && (token.kind != Token::kResult || depth > 0));
    });
    if (SeemsToBeMoves(*this, fields)) kind = kMoves;
    if (first.kind == Token::kTag && absl::StrContains(Normalise(line), '"')) kind = kTag;
  }
}

bool IsScore(const Token& token) {
  return token.kind == Token::kResult && Normalise(token.written) == token.value;
}

bool StartsAGame(const Token& token, const Token& previous) {
  if (token.kind == Token::kTag) return !token.value.empty();
  if (token.kind == Token::kNumber)  // A plain 1 is as in "1-0 1 January".
    return token.value == "1" && token.written != "1 " && previous.kind == Token::kResult;
  return token.kind == Token::kWord && IsScore(previous) && IsMoveLike(token.value);
}

std::string FirstCharacter(std::string_view line) {
  constexpr std::size_t kBytesLookedAt = 64;  // The line may be very long.
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  const std::string start = Normalise(std::string(line.substr(0, kBytesLookedAt)));
  return std::string(absl::StripLeadingAsciiWhitespace(start).substr(0, 1));
}

bool IsSkippedLine(std::string_view line) { return IsOneOf(FirstCharacter(line), {"#", "%"}); }

}  // namespace baghchal
