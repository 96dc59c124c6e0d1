// A block of a table without its words that are zero. Any bit can still be read in constant time.
// The tigers win most positions, so this leaves out about 70% of the words.
//
//   8 masks, with a bit for each word | 8 counts of the words before each mask | the words
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

#include "engine/tables/format.h"

namespace baghchal {

// A view of the words that Pack has written.
class SparseBlock {
 public:
  using Word = std::uint64_t;

 private:
  using WordCount = std::uint16_t;
  static constexpr std::size_t kWordBits = 64;
  static constexpr std::size_t kMasks = kBlockBytes / sizeof(Word) / kWordBits;
  static constexpr std::size_t kCountsPerWord = sizeof(Word) / sizeof(WordCount);
  static constexpr std::size_t kHeaderWords = kMasks + kMasks / kCountsPerWord;

 public:
  using Buffer = std::array<Word, kHeaderWords + kBlockBytes / sizeof(Word)>;

  // Returns the part of the buffer that it has used.
  static std::span<const Word> Pack(const Block& block, Buffer& buffer) {
    std::array<WordCount, kMasks> counts;
    std::size_t count = 0;
    for (std::size_t group = 0; group < kMasks; ++group) {
      counts[group] = count;
      Word mask = 0;
      for (std::size_t i = 0; i < kWordBits; ++i) {
        Word word = 0;
        std::memcpy(&word, &block[(group * kWordBits + i) * sizeof word], sizeof word);
        const Word is_kept = word != 0 ? 1 : 0;
        buffer[kHeaderWords + count] = word;
        count += is_kept;
        mask |= is_kept << i;
      }
      buffer[group] = mask;
    }
    std::memcpy(&buffer[kMasks], counts.data(), sizeof counts);
    return std::span(buffer).first(kHeaderWords + count);
  }

  SparseBlock() = default;
  explicit SparseBlock(const Word* packed) : packed_(packed) {}

  // Starts to load the mask that Bit(number) needs.
  void Prefetch(std::size_t number) const {
    __builtin_prefetch(&packed_[number / kWordBits / kWordBits]);
  }
  bool Bit(std::size_t number) const {
    return (WordAt(number / kWordBits) >> number % kWordBits & 1) != 0;
  }
  std::uint8_t Byte(std::size_t number) const {
    return WordAt(number / sizeof(Word)) >> number % sizeof(Word) * 8;
  }

 private:
  Word WordAt(std::size_t number) const {
    const std::size_t group = number / kWordBits;
    const Word bit = Word{1} << number % kWordBits;
    if ((packed_[group] & bit) == 0) return 0;
    const WordCount before =
        packed_[kMasks + group / kCountsPerWord] >> group % kCountsPerWord * 16;
    return packed_[kHeaderWords + before + std::popcount(packed_[group] & (bit - 1))];
  }

  const Word* packed_;
};

}  // namespace baghchal
