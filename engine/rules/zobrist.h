// The random numbers whose exclusive-or is a position's hash key (Zobrist, 1970).
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/rules/board.h"

namespace baghchal::zobrist {

// The SplitMix64 generator, which can run at compile time.
constexpr std::uint64_t Draw(std::uint64_t index) {
  std::uint64_t bits = (index + 1) * 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

constexpr std::array<std::uint64_t, kPointCount> DrawRow(std::size_t row) {
  std::array<std::uint64_t, kPointCount> keys{};
  for (std::size_t i = 0; i < keys.size(); ++i) keys[i] = Draw(row * keys.size() + i);
  return keys;
}

inline constexpr auto kTiger = DrawRow(0);
inline constexpr auto kGoat = DrawRow(1);
inline constexpr auto kHand = DrawRow(2);
inline constexpr std::uint64_t kTigersToMove = DrawRow(3)[0];

}  // namespace baghchal::zobrist
