// Many games that each take one move at a time, for self-play. One that ends starts again at once.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "clients/python/arrays/encoding.h"
#include "engine/rules/game.h"

namespace baghchal {

// Every span has an element for each game.
class GameBatch {
 public:
  GameBatch(int size, const Rules& rules);

  std::size_t size() const { return slots_.size(); }
  const Game& game(std::size_t index) const { return slots_.at(index).game; }
  // The game must begin at the starting position, and must not be over.
  void SetGame(std::size_t index, Game game);

  // Reset and Step write each game's new position to `observations` and `masks`.
  void Reset(std::span<Observation> observations, std::span<ActionMask> masks);
  // A reward is 1, 0 or -1, for the side that moved. If an action is illegal, none is played.
  absl::Status Step(std::span<const std::int64_t> actions, std::span<Observation> observations,
                    std::span<ActionMask> masks, std::span<float> rewards,
                    std::span<bool> have_ended);
  // Picks a legal action for each game, uniformly at random.
  void SampleActions(std::uint64_t seed, std::span<std::int64_t> actions) const;

 private:
  // Small, since the speed depends on how many of these fit in the processor's cache.
  struct Slot {
    Game game;
    std::uint8_t action_count = 0;
    std::array<std::uint8_t, MoveList::kCapacity> legal_actions{};

    // `mask` must be clear.
    void Observe(Observation& observation, ActionMask& mask);
    bool Allows(std::int64_t action) const;
    absl::Status WhyNot(std::int64_t action) const;
  };

  std::vector<Slot> slots_;
  int threads_;
};

}  // namespace baghchal
