// The games from which pressure is learned. One side keeps the draw by the tables and plays for
// pressure. The game ends when the other, a fallible player, makes a losing move.
#pragma once

#include <vector>

#include "engine/eval/pressure.h"
#include "engine/oracle/oracle.h"
#include "tuning/train/population.h"

namespace baghchal {

// The opponent's search is the costly part of a game, so each one is used for this many choices of
// a reply. Only the first is played, but their average is a far less noisy target than one alone.
inline constexpr int kRepliesTried = 8;

struct PressureGame {
  // The position after a reply and the learner's best answer to it.
  struct Sequel {
    Position position;
    int replies;  // How many of the tried replies lead here.
  };
  // A tried reply that neither loses nor has a sequel ends the game in a draw, or forces a
  // repetition.
  struct Turn {
    Position position;  // It is drawn, with the opponent to move.
    int losing_replies = 0;
    std::vector<Sequel> sequels;
  };

  std::vector<Turn> turns;
  bool opponent_erred = false;
};

// With `has_teacher`, the opponent's search chooses among the drawing moves in place of pressure.
// The goats need that early in training, since an untrained network hardly ever wins for them.
PressureGame PlayPressureGame(const Oracle& oracle, const Networks& networks, Side side,
                              bool has_teacher, FalliblePlayer& opponent, Random& random);

struct PressureSample {
  Position position;
  float pressure;
};

// Adds a sample for each turn, from the last back. Its target is the mean pressure after the tried
// replies, plus a fading share of the later turns' errors of prediction. That is Q*(lambda)
// (Harutyunyan and others, 2016), which stays valid after a move made only to explore.
void AddPressureSamples(const PressureGame& game, const Networks& networks,
                        std::vector<PressureSample>& samples);

}  // namespace baghchal
