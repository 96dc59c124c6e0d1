// A position with the exact value of every move, and the phases by which such positions are
// counted.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "engine/rules/position.h"
#include "engine/tables/exact_value.h"

namespace baghchal {

enum Phase : std::uint8_t { kEarlyPlacement, kLatePlacement, kSliding };
inline constexpr int kPhaseCount = 3;

constexpr Phase PhaseOfHand(int in_hand) {
  if (in_hand == 0) return kSliding;
  return in_hand >= kGoatCount / 2 ? kEarlyPlacement : kLatePlacement;
}
constexpr Phase PhaseOf(const Position& position) { return PhaseOfHand(position.in_hand()); }

struct CriticalPosition {
  struct ValuedMove {
    Move move;
    ExactValue value;  // For the side that makes the move. Its plies include the move.
  };

  Position position;
  ExactValue value;
  std::vector<ValuedMove> moves;

  // Nothing for a move that is not listed.
  std::optional<ExactValue> ValueOf(Move move) const;
  // In the sense of mistakes.h. An illegal move counts as one too.
  bool IsMistake(Move move) const;
  bool HasMistake() const;
};

// Looks up the values of the position and its moves. Returns nothing if `probe` lacks one.
std::optional<CriticalPosition> WithValues(
    const Position& position,
    const std::function<std::optional<ExactValue>(const Position&)>& probe);

}  // namespace baghchal
