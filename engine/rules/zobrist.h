// The random numbers whose exclusive-or is a position's hash key (Zobrist, 1970).
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/rules/board.h"
#include "engine/system/seed.h"

namespace baghchal::zobrist {

constexpr std::array<std::uint64_t, kPointCount> RandomKeys(std::size_t row) {
  std::array<std::uint64_t, kPointCount> keys{};
  for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = SeedFor(0, row * keys.size() + i);
  return keys;
}

inline constexpr auto kTiger = RandomKeys(0);
inline constexpr auto kGoat = RandomKeys(1);
inline constexpr auto kHand = RandomKeys(2);
inline constexpr std::uint64_t kTigersToMove = RandomKeys(3)[0];

}  // namespace baghchal::zobrist
