// A vector register seen as a row of bits, called lanes, with one for each way to put goats on the
// lowest slots. These are its inner slots: seven, eight or nine, as the register has 16, 32 or 64
// bytes. Lane n belongs to the pattern whose inner slots are the binary number n.
//
//   slot   8 7 6        5 4 3 2 1 0
//          which word   which bit of the word
#pragma once

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "engine/system/cpu.h"
#include "engine/system/vector.h"
#include "engine/tables/index.h"

namespace baghchal {

using Word = std::uint64_t;

// For each slot within a word, the bits in which it is empty.
inline constexpr std::array<Word, kLaneSlots> kBitsWithout = {
    0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
    0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};

// For each number of goats, the bits of a word whose pattern has that many in its low six slots.
inline constexpr auto kBitsWithGoats = [] {
  std::array<Word, kLaneSlots + 1> bits{};
  for (int bit = 0; bit < kLaneCount; ++bit) bits[Count(bit)] |= Word{1} << bit;
  return bits;
}();

inline constexpr int kMostInnerSlots = 9;

// For each number of goats, the lanes of the widest vector that have fewer goats than that.
inline constexpr auto kLanesWithFewer = [] {
  std::array<std::array<Word, 8>, kMostInnerSlots + 2> lanes{};
  for (int lane = 0; lane < 1 << kMostInnerSlots; ++lane) {
    for (std::size_t goats = Count(lane) + 1; goats < lanes.size(); ++goats)
      lanes[goats][lane / kLaneCount] |= Word{1} << lane % kLaneCount;
  }
  return lanes;
}();

// The numbers 0, 1, 2 and so on, enough to fill the widest vector.
template <typename T>
inline constexpr auto kCounting = [] {
  std::array<T, 64 / sizeof(T)> numbers{};
  for (std::size_t i = 0; i < numbers.size(); ++i) numbers[i] = i;
  return numbers;
}();

template <int kBytes>
struct Lanes {
  static constexpr int kWords = kBytes / sizeof(Word);
  static constexpr int kSlots = std::countr_zero(8U * kBytes);

  Vector<Word, kBytes> words;

  static Lanes Filled(Word word) {
    std::array<Word, kWords> copies;
    copies.fill(word);
    return {*VectorsAt<kBytes>(copies.data())};
  }

  // The lanes in which an inner slot is empty.
  static Lanes Without(int slot) {
    if (slot < kLaneSlots) return Filled(kBitsWithout[slot]);
    return {(*VectorsAt<kBytes>(kCounting<Word>.data()) >> (slot - kLaneSlots) & 1) - 1};
  }

  // The lanes that have from `fewest` to `most` goats on the inner slots.
  static Lanes WithGoats(int fewest, int most) {
    const auto fewer_than = [](int goats) {
      return *VectorsAt<kBytes>(kLanesWithFewer[std::clamp(goats, 0, kMostInnerSlots + 1)].data());
    };
    return {fewer_than(most + 1) & ~fewer_than(fewest)};
  }

  Lanes operator~() const { return {~words}; }
  Lanes operator&(const Lanes& other) const { return {words & other.words}; }
  Lanes operator|(const Lanes& other) const { return {words | other.words}; }
  Lanes operator^(const Lanes& other) const { return {words ^ other.words}; }

  // Copies the `chosen` lanes from `other`.
  void Take(const Lanes& other, const Lanes& chosen) {
    words ^= (words ^ other.words) & chosen.words;
  }

  int CountOnes() const {
    int ones = 0;
    for (int word = 0; word < kWords; ++word) ones += std::popcount(words[word]);
    return ones;
  }
};

// Shifts each word by a distance that is not known when compiling.
template <int kBytes>
class Shift {
 public:
  Shift() = default;
  explicit Shift(Word distance) : distances_(Lanes<kBytes>::Filled(distance)) {}

  // AVX is quickest with a distance for each word, but SSE2 can only shift them all alike.
  Lanes<kBytes> Up(const Lanes<kBytes>& lanes) const {
    if constexpr (kBytes == 16) return {lanes.words << distances_.words[0]};
    return {lanes.words << distances_.words};
  }
  Lanes<kBytes> Down(const Lanes<kBytes>& lanes) const {
    if constexpr (kBytes == 16) return {lanes.words >> distances_.words[0]};
    return {lanes.words >> distances_.words};
  }

 private:
  Lanes<kBytes> distances_;
};

// Shuffles move 32-bit halves of words, so both shifts and shuffles can reach slot 5.
inline constexpr int kFirstShuffledSlot = 5;

// A rearrangement of the halves of a vector's words.
template <int kBytes>
struct Shuffle {
  // For each half-word of the result, the index of its source.
  Vector<std::uint32_t, kBytes> sources;

  static Shuffle Identity() { return {*VectorsAt<kBytes>(kCounting<std::uint32_t>.data())}; }

  // Copies the lanes that have a goat on `slot`, or those that have none, over the others.
  static Shuffle Fixing(int slot, bool has_goat) {
    const std::uint32_t bit = 1U << (slot - kFirstShuffledSlot);
    return {(Identity().sources & ~bit) | (has_goat ? bit : 0)};
  }

  // Two slots trade places.
  static Shuffle Swapping(int slot, int other) {
    Shuffle shuffle{};
    for (int from = kFirstShuffledSlot; from < Lanes<kBytes>::kSlots; ++from)
      shuffle.MoveSlot(from, from == slot ? other : from == other ? slot : from);
    return shuffle;
  }

  // Adds one slot to a shuffle that started as zero. A slot that is never moved is read as empty.
  void MoveSlot(int from, int to) {
    sources |= (Identity().sources >> (to - kFirstShuffledSlot) & 1) << (from - kFirstShuffledSlot);
  }
};

// Compilers do not find the instructions for AllZero and Rearrange by themselves.
inline bool AllZero(const Lanes<16>& lanes) { return (lanes.words[0] | lanes.words[1]) == 0; }

inline void Rearrange(Lanes<16>& lanes, const Shuffle<16>& shuffle) {
  // SSE2 has no variable shuffle, so it pays to skip the many shuffles that change nothing.
  const auto& from = shuffle.sources;
  if (from[1] == 1 && from[2] == 2) return;
  const auto halves = reinterpret_cast<Vector<std::uint32_t, 16>>(lanes.words);
  lanes.words = reinterpret_cast<Vector<Word, 16>>(Vector<std::uint32_t, 16>{
      halves[from[0]], halves[from[1]], halves[from[2]], halves[from[3]]});
}

#ifdef __x86_64__
[[BAGHCHAL_TARGET_AVX2]] inline bool AllZero(const Lanes<32>& lanes) {
  const auto bits = reinterpret_cast<__m256i>(lanes.words);
  return _mm256_testz_si256(bits, bits) != 0;
}

[[BAGHCHAL_TARGET_AVX2]] inline void Rearrange(Lanes<32>& lanes, const Shuffle<32>& shuffle) {
  lanes.words = reinterpret_cast<Vector<Word, 32>>(_mm256_permutevar8x32_epi32(
      reinterpret_cast<__m256i>(lanes.words), reinterpret_cast<__m256i>(shuffle.sources)));
}

[[BAGHCHAL_TARGET_AVX512]] inline bool AllZero(const Lanes<64>& lanes) {
  const auto bits = reinterpret_cast<__m512i>(lanes.words);
  return _mm512_test_epi64_mask(bits, bits) == 0;
}

[[BAGHCHAL_TARGET_AVX512]] inline void Rearrange(Lanes<64>& lanes, const Shuffle<64>& shuffle) {
  // The plain form, without a mask, sets off a false warning in GCC 12.
  lanes.words = reinterpret_cast<Vector<Word, 64>>(_mm512_maskz_permutexvar_epi32(
      0xffff, reinterpret_cast<__m512i>(shuffle.sources), reinterpret_cast<__m512i>(lanes.words)));
}
#endif

}  // namespace baghchal
