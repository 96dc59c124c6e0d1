// The games from which pressure is learned. One side keeps the draw by the tables and plays for
// pressure. The game ends when the other, a fallible player, makes a losing move.
#pragma once

#include <vector>

#include "engine/eval/pressure.h"
#include "engine/oracle/oracle.h"
#include "tuning/train/population.h"

namespace baghchal {

struct PressureGame {
  // Each has the opponent to move, in a drawn position.
  struct Turn {
    Position played;
    Position preferred;  // Differs from `played` after a move that was made only to explore.
  };
  enum class Ending : std::uint8_t { kOpponentErred, kDrawn, kCutShort };

  std::vector<Turn> turns;
  Ending ending = Ending::kCutShort;
};

// With `has_teacher`, the opponent's search chooses among the drawing moves in place of pressure.
// The goats need that early in training, since an untrained network hardly ever wins for them.
PressureGame PlayPressureGame(const Oracle& oracle, const Networks& networks, Side side,
                              bool has_teacher, FalliblePlayer& opponent, Random& random);

struct PressureSample {
  Position position;
  float pressure;
};

// Adds a sample for each turn. Its target blends the game's ending with the network's estimates of
// the later turns: the lambda-return of temporal-difference learning (Sutton, 1988).
void AddPressureSamples(const PressureGame& game, const Networks& networks,
                        std::vector<PressureSample>& samples);

}  // namespace baghchal
