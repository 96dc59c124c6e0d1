// The exact value of a position, with perfect play and no history.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/rules/rules.h"

namespace baghchal {

// The longest forced win in plies, as found by solving the game with distances.
inline constexpr int kLongestWin = 161;

// The tables know nothing of a ban on repeating, or of a limit that could cut a win short.
inline bool AreTablesExact(const Rules& rules) {
  return rules.repetition == Repetition::kDraw && !rules.IsPastLimit(kLongestWin);
}

struct ExactValue {
  Outcome outcome = Outcome::kDraw;  // For the side to move.
  std::optional<int> plies;          // To the end of a decided game, where that is known.

  // The winner always moves last, so an odd distance is a win.
  static constexpr ExactValue EndsIn(int plies) {
    return {plies % 2 == 1 ? Outcome::kWin : Outcome::kLoss, plies};
  }

  // The winner, given the side to move. The value must not be a draw.
  constexpr Side WinnerIf(Side to_move) const {
    return outcome == Outcome::kWin ? to_move : Opponent(to_move);
  }

  // The value of the move that led here, for the side that made it.
  constexpr ExactValue OnePlyEarlier() const {
    return {Reversed(outcome), plies ? std::optional(*plies + 1) : std::nullopt};
  }

  // Higher is better for the side to move: a quicker win, or a slower loss.
  constexpr int SortKey() const {
    constexpr int kBeyondAnyDistance = 1000;
    return (static_cast<int>(outcome) - 1) * (kBeyondAnyDistance - plies.value_or(0));
  }

  bool operator==(const ExactValue&) const = default;
};

// What is known of a value where some of the tables are missing. By default that is nothing.
struct ValueBounds {
  ExactValue lower = {Outcome::kLoss};
  ExactValue upper = {Outcome::kWin};

  constexpr ValueBounds OnePlyEarlier() const {
    return {upper.OnePlyEarlier(), lower.OnePlyEarlier()};
  }
  constexpr std::optional<ExactValue> Exact() const {
    return lower == upper ? std::optional(lower) : std::nullopt;
  }
};

// A value with its distance, in one byte: 0 is a draw, and anything else the plies plus one.
using DistanceByte = std::uint8_t;

constexpr DistanceByte ByteForPlies(int plies) { return plies + 1; }

constexpr ExactValue FromByte(DistanceByte byte) {
  return byte == 0 ? ExactValue() : ExactValue::EndsIn(byte - 1);
}

}  // namespace baghchal
