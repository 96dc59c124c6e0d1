// A link to the page names a puzzle by its seed, and must keep leading to that puzzle. Without
// tables, the network has a say in which position a seed gives, and the network changes. So
// linked_puzzles.tsv records what release 1 made of each seed from 1 up, one on each line.
#pragma once

#include <optional>

#include "engine/study/puzzles.h"

namespace baghchal {

// Nothing for a seed beyond the record.
std::optional<Puzzle> LinkedPuzzle(int seed);

}  // namespace baghchal
