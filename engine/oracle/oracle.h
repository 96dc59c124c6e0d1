// Gives the exact value of every position with at most last_hand() goats in hand.
#pragma once

#include "engine/rules/position.h"
#include "engine/tables/exact_value.h"

namespace baghchal {

// Safe to share between threads.
class Oracle {
 public:
  virtual ~Oracle() = default;

  virtual int last_hand() const = 0;
  // The position must be covered. The value has a distance in the sliding phase.
  virtual ExactValue Value(const Position& position) const = 0;

  bool Covers(const Position& position) const { return position.in_hand() <= last_hand(); }
  // For the side that makes the move.
  Outcome OutcomeOf(const Position& position, Move move) const {
    return Reversed(Value(position.After(move)).outcome);
  }
};

}  // namespace baghchal
