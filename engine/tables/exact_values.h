// A position with the exact value of every move, and the phases by which such positions are
// counted.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/rules/position.h"
#include "engine/tables/table_value.h"

namespace baghchal {

enum Phase : std::uint8_t { kEarlyPlacement, kLatePlacement, kSliding };
inline constexpr int kPhaseCount = 3;

constexpr Phase PhaseOfHand(int in_hand) {
  if (in_hand == 0) return kSliding;
  return in_hand >= kGoatCount / 2 ? kEarlyPlacement : kLatePlacement;
}
constexpr Phase PhaseOf(const Position& position) { return PhaseOfHand(position.in_hand()); }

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

// Gives the position and its moves their values. Nothing if `probe` lacks one.
std::optional<CriticalPosition> WithValues(
    const Position& position,
    const std::function<std::optional<TableValue>(const Position&)>& probe);

}  // namespace baghchal
