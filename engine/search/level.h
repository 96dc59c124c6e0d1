// Playing below full strength, in the ways that people do: looking only a little way ahead,
// misjudging similar moves, and now and then not looking at the reply at all.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/search/limits.h"
#include "engine/search/report.h"
#include "engine/system/random.h"

namespace baghchal {

enum class Level : std::uint8_t { kMax, kHard, kMedium, kEasy };

// Adds the level's own limits. They count plies and nodes, so a faster machine plays no better.
Limits LimitsFor(Level level, Limits limits);

// Moves the line that a player of this level picks to the front. `lines` has every move.
void ChooseLine(Level level, Random& random, std::vector<Line>& lines);

}  // namespace baghchal
