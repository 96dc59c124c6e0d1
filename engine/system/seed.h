// Well-mixed numbers that need no generator, so they can be made at compile time.
#pragma once

#include <cstdint>

namespace baghchal {

// A seed for one numbered part of a job, so that parts can run in any order. This is SplitMix64.
constexpr std::uint64_t SeedFor(std::uint64_t seed, std::uint64_t part) {
  std::uint64_t bits = seed * 0xd1342543de82ef95 + (part + 1) * 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

}  // namespace baghchal
