// The rules on which players differ, and the ways a game ends.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/rules/position.h"

namespace baghchal {

// What it means for the goats to have no move.
enum class BlockedGoats : std::uint8_t { kDraw, kLoss };

// Either the third occurrence of a position draws, or a second occurrence is illegal.
enum class Repetition : std::uint8_t { kDraw, kForbidden };

inline constexpr int kOccurrencesToDraw = 3;
inline constexpr int kMaxMoveLimit = 1'000'000;

struct Rules {
  BlockedGoats blocked_goats = BlockedGoats::kDraw;
  Repetition repetition = Repetition::kDraw;
  int move_limit = 0;  // Draw after this many plies with no placement or capture; 0 is off.

  // How often a position may occur without ending the game or being illegal.
  int OccurrencesAllowed() const {
    return repetition == Repetition::kDraw ? kOccurrencesToDraw - 1 : 1;
  }
  constexpr bool IsPastLimit(int quiet_plies) const {
    return move_limit > 0 && quiet_plies >= move_limit;
  }
  bool operator==(const Rules&) const = default;
};

// The endings are in order of precedence.
enum class GameStatus : std::uint8_t {
  kOngoing,
  kFiveCaptured,
  kTigersTrapped,
  kGoatsBlockedDraw,
  kGoatsBlockedLoss,
  kRepetition,
  kMoveLimit,
};

constexpr std::optional<Side> Winner(GameStatus status) {
  if (status == GameStatus::kTigersTrapped) return kGoats;
  if (status == GameStatus::kFiveCaptured || status == GameStatus::kGoatsBlockedLoss)
    return kTigers;
  return std::nullopt;
}

// The ending when `side` is to move and cannot.
constexpr GameStatus StatusWithoutMoves(Side side, BlockedGoats rule) {
  if (side == kTigers) return GameStatus::kTigersTrapped;
  return rule == BlockedGoats::kDraw ? GameStatus::kGoatsBlockedDraw
                                     : GameStatus::kGoatsBlockedLoss;
}

// `occurrences` counts the position itself. If repetition is forbidden, `can_move` must leave
// out the moves that would repeat a position.
constexpr GameStatus StatusOf(const Position& position, const Rules& rules, bool can_move,
                              int occurrences, int quiet_plies) {
  if (position.captured() == kCapturesToWin) return GameStatus::kFiveCaptured;
  if (!can_move) return StatusWithoutMoves(position.to_move(), rules.blocked_goats);
  if (occurrences >= kOccurrencesToDraw) return GameStatus::kRepetition;
  if (rules.IsPastLimit(quiet_plies)) return GameStatus::kMoveLimit;
  return GameStatus::kOngoing;
}

// A result as one side sees it, worst first.
enum class Outcome : std::uint8_t { kLoss, kDraw, kWin };

constexpr Outcome Reversed(Outcome outcome) {
  return static_cast<Outcome>(2 - static_cast<int>(outcome));
}

constexpr Outcome OutcomeFor(Side side, std::optional<Side> winner) {
  if (!winner) return Outcome::kDraw;
  return winner == side ? Outcome::kWin : Outcome::kLoss;
}

}  // namespace baghchal
