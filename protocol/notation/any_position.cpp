#include "protocol/notation/any_position.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_split.h"
#include "engine/system/status_macros.h"
#include "protocol/notation/fen.h"
#include "protocol/notation/obx.h"
#include "protocol/notation/pypi.h"

namespace baghchal {
namespace {

bool HasAnyOf(const std::string& text, const char* letters) {
  return text.find_first_of(letters) != std::string::npos;
}

absl::StatusOr<Position> ParseBarePosition(Words words) {
  if (words.empty()) return ParseFen("");
  if (HasAnyOf(words[0], "[") || (words.size() > 2 && words[2] == "-"))
    return ParseXboardPosition(words);
  if (HasAnyOf(words[0], "Bb") && !HasAnyOf(words[0], "Tt")) return pypi::ParsePosition(words);
  return ParseFen(JoinWords(words));
}

}  // namespace

bool IsBoardLike(const std::string& word) {
  const auto slashes = std::ranges::count(word, '/');
  if (slashes >= 3)
    return !HasAnyOf(word, ":.") && (HasAnyOf(word, "TGBXtgbx") || !HasAnyOf(word, "06789"));
  return slashes > 0 && HasAnyOf(word, "TGBX") &&
         word.find_first_not_of("TGBX12345/") == std::string::npos;
}

absl::StatusOr<WrittenPosition> ParseAnyPosition(Words words) {
  const auto is_obx = [](const std::string& word) {
    return word[0] == '@' ||
           (IsBoardLike(word) && HasAnyOf(word, "Xx") && !HasAnyOf(word, "12345"));
  };
  if (std::ranges::any_of(words, is_obx)) return obx::ParsePosition(words);
  ASSIGN_OR_RETURN(const Position position, ParseBarePosition(words));
  return WrittenPosition{position};
}

absl::StatusOr<Position> ParseXboardPosition(Words words) {
  const std::string side = words.size() < 2 ? "" : absl::AsciiStrToLower(words[1]);
  if (side != "w" && side != "b")
    return Refuse("expected a board and then w or b, not ", Quoted(JoinWords(words)));
  const std::pair<std::string, std::string> parts =
      absl::StrSplit(absl::AsciiStrToUpper(words[0]), '[');
  if (parts.second.find_first_not_of("G-]") != std::string::npos)
    return Refuse("only goats can be in hand");
  const auto in_hand = static_cast<int>(std::ranges::count(parts.second, 'G'));
  return PositionFrom(parts.first, side == "w" ? kGoats : kTigers, in_hand, std::nullopt);
}

}  // namespace baghchal
