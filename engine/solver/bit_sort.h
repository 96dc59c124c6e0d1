// Reorders the bits of each word by the number of goats in their lane, which is the files' order.
//
// Any permutation of 64 bits takes eleven rounds of swaps: a Benes network (Knuth, "The Art of
// Computer Programming", volume 4A, section 7.1.3). The swaps are computed at compile time.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "engine/solver/kernel.h"
#include "engine/solver/lanes.h"

namespace baghchal {
BAGHCHAL_BEGIN_INLINED

// For each number of goats, its first bit in the sorted word.
inline constexpr std::array<int, kLaneSlots + 1> kFirstSortedBit = {0, 1, 7, 22, 42, 57, 63};

struct SwapRound {
  int distance;
  Word low;  // The bits that trade places with those `distance` above them.
};
using SwapNetwork = std::array<SwapRound, 2 * kLaneSlots - 1>;

// The swaps that take each bit n to target[n]. The first round and the last swap at one distance,
// and leave two smaller problems between them: one for the low bit of each pair, one for the high.
constexpr SwapNetwork RouteBits(std::array<int, kLaneCount> target) {
  SwapNetwork rounds{};
  for (int level = 0; level < kLaneSlots; ++level) {
    const int distance = 1 << level;
    std::array<int, kLaneCount> source{};
    for (int bit = 0; bit < kLaneCount; ++bit) source[target[bit]] = bit;

    // Two bits that start as a pair, or end as one, must go through different halves.
    Word goes_low = 0;
    for (int start = 0; start < kLaneCount; ++start) {
      if ((goes_low >> (start ^ distance) & 1) != 0) continue;
      for (int bit = start; (goes_low >> bit & 1) == 0;
           bit = source[target[bit ^ distance] ^ distance]) {
        goes_low |= Word{1} << bit;
      }
    }

    SwapRound& first = rounds[level];
    SwapRound& last = rounds[rounds.size() - 1 - level];  // At the last level, the same round.
    first.distance = last.distance = distance;
    std::array<int, kLaneCount> remaining{};
    for (int bit = 0; bit < kLaneCount; ++bit) {
      const int half = (goes_low >> bit & 1) != 0 ? 0 : distance;
      const int from = (bit & ~distance) | half;
      const int to = (target[bit] & ~distance) | half;
      remaining[from] = to;
      if (half == 0 && from != bit) first.low ^= Word{1} << from;
      if (half == 0 && to != target[bit]) last.low ^= Word{1} << to;
    }
    target = remaining;
  }
  return rounds;
}

inline constexpr SwapNetwork kSortBits = [] {
  std::array<int, kLaneSlots + 1> next = kFirstSortedBit;
  std::array<int, kLaneCount> target{};
  for (int bit = 0; bit < kLaneCount; ++bit) target[bit] = next[Count(bit)]++;
  return RouteBits(target);
}();

inline constexpr SwapNetwork kUnsortBits = [] {
  SwapNetwork rounds = kSortBits;
  std::reverse(rounds.begin(), rounds.end());
  return rounds;
}();

// Permutes the bits of each word. There must be room for a whole vector at the end.
template <const SwapNetwork& kRounds, int kBytes>
void PermuteBits(std::span<Word> words) {
  for (std::size_t i = 0; i < words.size(); i += Lanes<kBytes>::kWords) {
    Vector<Word, kBytes> bits = *VectorsAt<kBytes>(&words[i]);
#pragma GCC unroll 11
    for (const auto [distance, low] : kRounds) {
      const auto differing = (bits >> distance ^ bits) & low;
      bits ^= differing ^ differing << distance;
    }
    *VectorsAt<kBytes>(&words[i]) = bits;
  }
}

BAGHCHAL_END_INLINED
}  // namespace baghchal
