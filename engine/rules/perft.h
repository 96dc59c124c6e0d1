// Counts the leaves of the game tree, to test and time move generation.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "engine/rules/position.h"

namespace baghchal {

// Far deeper than any count that could be finished.
inline constexpr int kMaxPerftDepth = 64;

// The move sequences of exactly `depth` plies, or nothing if stopped. Five captures end a line and
// history is ignored. There is no hashing and no use of symmetry.
std::optional<std::uint64_t> Perft(const Position& position, int depth,
                                   const std::function<bool()>& should_stop = {});

}  // namespace baghchal
