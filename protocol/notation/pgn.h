// Games as PGN. The goats move first, so they are White, and 1-0 is their win.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engine/rules/game.h"

namespace baghchal {

using PgnTags = std::vector<std::pair<std::string, std::string>>;

struct PgnGame {
  PgnTags tags;  // Those for the variant, the rules and a set-up position are added.
  const Game& game;
  std::span<const std::string> comments;  // One for each move; it may be empty.
  std::optional<Side> winner;
  std::string last_comment;
};

// Ends with a blank line. No text in a tag or comment can break out of it.
std::string FormatPgn(const PgnGame& record);

// "1-0", "0-1" or "1/2-1/2".
std::string FormatResult(std::optional<Side> winner);

}  // namespace baghchal
