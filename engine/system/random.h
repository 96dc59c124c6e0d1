// Seeded random numbers that are the same with every compiler and library version, which the
// distributions of the standard library and of Abseil do not promise.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <utility>

#include "engine/system/seed.h"

namespace baghchal {

inline std::uint64_t FreshSeed() { return std::random_device()(); }

class Random {
 public:
  explicit Random(std::uint64_t seed) : generator_(seed) {}

  std::uint64_t Bits() { return generator_(); }
  // From 0 to bound - 1. The bias is below bound / 2^64.
  std::size_t Below(std::size_t bound) { return Bits() % bound; }
  // In [0, 1).
  double Fraction() { return static_cast<double>(Bits() >> 11) * 0x1p-53; }
  bool Chance(double probability) { return Fraction() < probability; }

  template <typename Range>
  const auto& Pick(const Range& range) {
    return range[Below(range.size())];
  }

  template <typename Range>
  void Shuffle(Range& range) {
    for (std::size_t count = range.size(); count > 1; --count) {
      std::swap(range[count - 1], range[Below(count)]);
    }
  }

 private:
  std::mt19937_64 generator_;
};

}  // namespace baghchal
