// Games and positions for tests.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/rules/game.h"
#include "engine/system/random.h"

namespace baghchal {

// `text` is the argument of a BCI position command.
Game GameFrom(const std::string& text, const Rules& rules = {});
Move MoveFrom(const std::string& text);
std::vector<std::string> SortedMoveTexts(const MoveList& moves);

// Played to its end. The tigers seldom capture, so that many games reach the sliding phase.
Game RandomGame(Random& random, const Rules& rules = {});
// Every position of `games` random games.
std::vector<Position> RandomPositions(std::uint64_t seed, int games);

// Both sides can go round this cycle for ever, and nothing else is forced.
inline constexpr const char* kShuffleFen = "GG1GG/GT1T1/GTGGG/T1GGG/GGGGG g 0 3";
inline constexpr const char* kShuffleCycle = " b5c5 a2b2 c5b5 b2a2";

}  // namespace baghchal
