// A step with no history, for tree searches. A state is one number, so a search keeps its own.
#pragma once

#include <cstdint>
#include <span>

#include "clients/python/arrays/encoding.h"
#include "engine/rules/game.h"

namespace baghchal {

// A position's Identity. Under a move limit, the top byte counts the quiet plies. So a state knows
// nothing of repetition.
using State = std::uint64_t;
inline constexpr int kMaxStateMoveLimit = 255;

constexpr State Pack(const Position& position, int top_byte) {
  return position.Identity() | static_cast<State>(top_byte) << Position::kIdentityBits;
}
constexpr int TopByteOf(State state) { return static_cast<int>(state >> Position::kIdentityBits); }

State StateOf(const Game& game);
absl::StatusOr<Game> GameOf(State state, const Rules& rules);

// Every span has an element for each state, except that `observations` may be empty.
struct StateArrays {
  std::span<State> states;
  std::span<Observation> observations;
  std::span<ActionMask> masks;  // Clear for a game that is over.
  std::span<float> rewards;     // For the side that moved, if its move ended the game.
  std::span<GameStatus> endings;
};

// A state whose game is over stays as it is, whatever its action. With no actions, they all do.
// It fails if a state is no position, or if an action is illegal.
absl::Status StepStates(const Rules& rules, int cores, std::span<const State> states,
                        std::span<const std::int64_t> actions, const StateArrays& out);

// Picks one of each mask's actions, uniformly at random, or 0 if it has none.
void SampleActions(std::span<const ActionMask> masks, std::uint64_t seed,
                   std::span<std::int64_t> actions);

}  // namespace baghchal
