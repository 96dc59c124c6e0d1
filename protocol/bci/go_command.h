// The words after "go".
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/search/limits.h"
#include "protocol/text/words.h"

namespace baghchal {

struct GoCommand {
  Limits limits;
  std::vector<std::string> search_moves;  // Spelled well, but not yet checked against a position.
  std::optional<int> perft_depth;

  // Whether it would go on for ever unless told otherwise, even after a ponder hit.
  bool IsInfinite() const { return !perft_depth && limits.IsInfinite(); }
};

absl::StatusOr<GoCommand> ParseGo(Words words);

}  // namespace baghchal
