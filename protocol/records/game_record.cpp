#include "protocol/records/game_record.h"

#include "absl/strings/match.h"
#include "protocol/notation/game_text.h"

namespace baghchal {

std::string GameRecord::Result() const {
  return stated_result.value_or(game.IsOver() ? FormatResult(Winner(game.Status())) : "*");
}

std::string GameRecord::Tag(const std::string& name) const {
  for (const auto& [other, value] : tags) {
    if (absl::EqualsIgnoreCase(other, name)) return value;
  }
  return "";
}

}  // namespace baghchal
