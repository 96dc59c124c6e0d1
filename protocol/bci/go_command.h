// The words after "go".
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/search/limits.h"
#include "protocol/bci/dialect.h"
#include "protocol/formats/text/words.h"

namespace baghchal {

struct GoCommand {
  Limits limits;
  std::vector<std::string> search_moves;  // Not yet checked against a position.
  std::optional<int> perft_depth;
  bool infinite = false;  // Ignore time, and hold the answer until stopped.
  bool ponder = false;
};

absl::StatusOr<GoCommand> ParseGo(Words words, const Dialect& dialect);

}  // namespace baghchal
