// Positions with the exact value of every move, in the format of tests/data/critical.tsv.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/rules/position.h"

namespace baghchal {

struct ExactValue {
  std::optional<Side> winner;
  int plies = 0;  // To the end of a won game; 0 if unknown.
};

struct CriticalPosition {
  struct ValuedMove {
    Move move;
    ExactValue value;  // Counted from this position, the move included.
  };

  Position position;
  ExactValue value;
  std::vector<ValuedMove> moves;

  // Nothing for a move that is not listed.
  std::optional<ExactValue> ValueOf(Move move) const;
  // Whether the move is illegal or changes the result.
  bool IsMistake(Move move) const;
};

absl::StatusOr<std::vector<CriticalPosition>> ReadCriticalPositions(const std::string& path);

}  // namespace baghchal
