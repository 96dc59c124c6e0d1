#include "protocol/formats/notation/any_position.h"

#include <algorithm>

#include "engine/system/status_macros.h"
#include "protocol/formats/notation/obx.h"
#include "protocol/formats/notation/pypi.h"
#include "protocol/formats/notation/xboard.h"

namespace baghchal {
namespace {

bool HasAnyOf(const std::string& text, const char* letters) {
  return text.find_first_of(letters) != std::string::npos;
}

}  // namespace

bool IsBoardLike(const std::string& word) {
  const auto slashes = std::ranges::count(word, '/');
  const bool is_dotted = word.find_first_not_of("TGBtgb./") == std::string::npos;
  if (slashes >= 3)
    return (is_dotted || !HasAnyOf(word, ":.")) &&
           (HasAnyOf(word, "TGBXtgbx") || !HasAnyOf(word, "06789"));
  return slashes > 0 && HasAnyOf(word, "TGBX") &&
         word.find_first_not_of("TGBX12345/") == std::string::npos;
}

absl::StatusOr<WrittenPosition> ParseAnyPosition(Words words) {
  const auto is_obx = [](const std::string& word) {
    return word[0] == '@' ||
           (IsBoardLike(word) && HasAnyOf(word, "Xx") && !HasAnyOf(word, "12345"));
  };
  if (std::ranges::any_of(words, is_obx)) return obx::ParsePosition(words);
  const std::string board = words.empty() ? "" : words[0];
  if (HasAnyOf(board, "[") || (words.size() > 2 && words[2] == "-"))
    return xboard::ParsePosition(words);
  if (HasAnyOf(board, "Bb") && !HasAnyOf(board, "Tt")) return pypi::ParsePosition(words);
  ASSIGN_OR_RETURN(const Position position, ParseFen(JoinWords(words)));
  return WrittenPosition{position};
}

std::string FormatStart(const Game& game) {
  return game.start_counters() == MoveCounters() ? FormatFen(game.start())
                                                 : xboard::FormatStart(game);
}

std::string FormatStartIgnoringNumber(const Game& game) {
  return game.start_counters().quiet_plies > 0 ? FormatStart(game) : FormatFen(game.start());
}

}  // namespace baghchal
