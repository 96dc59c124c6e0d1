// Many games that each take one move at a time, for self-play. One that ends starts again at once.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/rules/game.h"
#include "engine/system/random.h"
#include "protocol/arrays/encoding.h"

namespace baghchal {

// Every span has an element for each game.
class GameBatch {
 public:
  GameBatch(int size, const Rules& rules, std::uint64_t seed);

  std::size_t size() const { return slots_.size(); }
  const Game& game(std::size_t index) const { return slots_.at(index).game; }

  void Reset();
  // A reward is 1, 0 or -1, for the side that moved. If an action is illegal, none is played.
  absl::Status Step(std::span<const std::int64_t> actions, std::span<float> rewards,
                    std::span<bool> have_ended);
  void Observe(std::span<Observation> observations, std::span<ActionMask> masks) const;
  // Each legal action is as likely as any other.
  void DrawActions(std::span<std::int64_t> actions);

 private:
  struct Slot {
    Game game;
    MoveList legal_moves;

    void Restart();
    absl::Status Check(std::int64_t action) const;
  };

  std::vector<Slot> slots_;
  Random random_;
};

}  // namespace baghchal
