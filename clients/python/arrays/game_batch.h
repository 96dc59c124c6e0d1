// Many games that each take one move at a time, for self-play. One that ends starts again at once.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "clients/python/arrays/states.h"
#include "engine/rules/game.h"

namespace baghchal {

// What a step writes. Every span, here and below, has an element for each game.
struct BatchArrays {
  std::span<Observation> observations;  // With the masks: the position now, after any restart.
  std::span<ActionMask> masks;
  std::span<float> rewards;  // 1, 0 or -1, for the side that moved.
  std::span<bool> have_ended;
  std::span<State> reached;  // The position before any restart. Its top byte is its GameStatus.
};

class GameBatch {
 public:
  static constexpr int kPass = -1;

  // A game that is not over, and how many of its moves it keeps each time that it starts again.
  using Start = std::pair<Game, int>;

  // If there are fewer `starts` than games, they are used again in turn.
  GameBatch(std::size_t size, std::span<const Start> starts);

  std::size_t size() const { return slots_.size(); }
  const Game& game(std::size_t index) const { return slots_.at(index).game; }
  int start_plies(std::size_t index) const { return slots_.at(index).start_plies; }
  // A game must have ended there.
  Game LastFinished(std::size_t index) const;

  void Reset(const BatchArrays& out);
  // If an action is illegal, none is played. With `may_pass`, kPass leaves a game as it is.
  absl::Status Step(std::span<const std::int64_t> actions, bool may_pass, const BatchArrays& out);
  // Picks a legal action for each game, uniformly at random.
  void SampleActions(std::uint64_t seed, std::span<std::int64_t> actions) const;

 private:
  // Small, since the speed depends on how many of these fit in the processor's cache.
  struct Slot {
    Game game;
    int start_plies = 0;
    std::vector<Move> last_moves;  // Of the last game that ended, after its start.
    std::uint8_t action_count = 0;
    std::array<std::uint8_t, MoveList::kCapacity> legal_actions{};

    // `mask` must be clear.
    void Observe(Observation& observation, ActionMask& mask);
    bool Allows(std::int64_t action) const;
    // Plays the action, starts again if that ends the game, and fills the row.
    void Advance(std::int64_t action, const BatchArrays& out, std::size_t row);
  };

  std::vector<Slot> slots_;
  int threads_;
};

}  // namespace baghchal
