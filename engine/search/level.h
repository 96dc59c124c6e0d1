// Playing below full strength, in the ways that people do: looking only a little way ahead,
// misjudging similar moves, and overlooking a capture.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/eval/hand_written.h"
#include "engine/search/limits.h"
#include "engine/search/report.h"
#include "engine/system/random.h"

namespace baghchal {

// The named levels. The numbered levels, or rungs, take the values after them.
enum class Level : std::uint8_t { kMax, kHard, kMedium, kEasy };

inline constexpr int kRungCount = 10;

// `number` is from 1, the weakest, to kRungCount.
constexpr Level Rung(int number) {
  return static_cast<Level>(static_cast<int>(Level::kEasy) + number);
}

// Adds the level's own limits. They count plies and nodes, so a faster machine plays no better.
Limits LimitsFor(Level level, Limits limits);
Style StyleOf(Level level);

// Moves the line that a player of this level picks to the front. `lines` has every move.
void ChooseLine(Level level, const Position& position, Random& random, std::vector<Line>& lines);

}  // namespace baghchal
