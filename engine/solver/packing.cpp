#include "engine/solver/packing.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "engine/solver/bit_sort.h"
#include "engine/solver/kernel.h"

namespace baghchal {
namespace {
BAGHCHAL_BEGIN_INLINED

// A word's index in its plane is the outer part of its patterns (see tables/index.h).
using Outers = std::span<const std::uint16_t>;

// A group is the words with `outer_goats`. A run is the stretch of a file with their bits that have
// `inner_goats`. Calls visit(inner_goats, offset) for each run of a group.
template <typename Visitor>
void ForEachRun(int in_hand, int outer_goats, Visitor visit) {
  const TableIndex& index = TableIndex::Get();
  const GoatRange goats = GoatsOnBoard(in_hand);
#pragma GCC unroll 7
  for (int inner_goats = 0; inner_goats <= kLaneSlots; ++inner_goats) {
    const int all_goats = outer_goats + inner_goats;
    if (all_goats < goats.fewest || all_goats > goats.most) continue;
    const Pattern first = ((1U << outer_goats) - 1) << kLaneSlots | ((1U << inner_goats) - 1);
    visit(inner_goats, index.Rank(first) - index.FirstRank(in_hand));
  }
}

// The most words in a group, rounded up to whole vectors.
constexpr int kLargestGroup = 6440;

// One plane of a class's blocks of results, as a single row of bits.
class BitRow {
 public:
  // One memory access can read or write this many bits at any offset.
  static constexpr int kMostBits = 57;

  explicit BitRow(std::size_t blocks) : bytes_(blocks * kPlaneBytes + sizeof(Word)) {}

  std::uint8_t* PartOf(std::size_t block) { return &bytes_[block * kPlaneBytes]; }

  // The bits from `offset` on.
  Word Read(std::size_t offset) const {
    Word word = 0;
    std::memcpy(&word, &bytes_[offset / 8], sizeof word);
    return word >> offset % 8;
  }

  // Writes `width` bits of each word, from bit `first` on, one after another. The row must still
  // be zero there.
  void WriteFields(std::size_t offset, std::span<const Word> words, int first, int width) {
    const auto field = [&](Word word) { return word >> first & ((Word{1} << width) - 1); };
    std::uint8_t* next = &bytes_[offset / 8];
    Word pending = *next;
    std::size_t pending_bits = offset % 8;
    // Each step stores a whole word, but advances only by full bytes. The loop stops early enough
    // not to overwrite the next run.
    const std::size_t per_step = (kMostBits - 1) / width;
    for (; words.size() * width >= 64; words = words.subspan(per_step)) {
      Word fields = 0;
      for (std::size_t i = 0; i < per_step; ++i) fields |= field(words[i]) << i * width;
      pending |= fields << pending_bits;
      std::memcpy(next, &pending, sizeof pending);
      pending_bits += per_step * width;
      next += pending_bits / 8;
      pending >>= pending_bits & ~7;
      pending_bits %= 8;
    }
    for (const Word word : words) {
      pending |= field(word) << pending_bits;
      for (pending_bits += width; pending_bits >= 8; pending_bits -= 8, pending >>= 8)
        *next++ |= pending;
    }
    *next |= pending;
  }

 private:
  std::vector<std::uint8_t> bytes_;
};

// A block's planes are the complements of the solver's, and in the opposite order.
constexpr std::size_t PlaceInBlock(int plane) { return plane == 0 ? kPlaneBytes : 0; }

template <int kBytes>
void PackPlane(const Plane& plane, int in_hand, BitRow& row) {
  std::vector<Word> room(kLargestGroup);
  ForEachGroupOfWords(in_hand, [&](int outer_goats, Outers outers) {
    const std::span<Word> words(room.data(), outers.size());
    for (std::size_t i = 0; i < words.size(); ++i) words[i] = ~plane.words[outers[i]];
    PermuteBits<kSortBits, kBytes>(words);
    ForEachRun(in_hand, outer_goats, [&](int inner_goats, std::size_t offset) {
      row.WriteFields(offset, words, kFirstSortedBit[inner_goats],
                      TableIndex::kLanesWith[inner_goats]);
    });
  });
}

template <int kBytes>
void UnpackPlane(const BitRow& row, int in_hand, Plane& plane) {
  std::vector<Word> room(kLargestGroup);
  ForEachGroupOfWords(in_hand, [&](int outer_goats, Outers outers) {
    const std::span<Word> words(room.data(), outers.size());
    std::ranges::fill(words, 0);
    ForEachRun(in_hand, outer_goats, [&](int inner_goats, std::size_t offset) {
      const int width = TableIndex::kLanesWith[inner_goats];
      for (Word& word : words) {
        word |= (row.Read(offset) & ((Word{1} << width) - 1)) << kFirstSortedBit[inner_goats];
        offset += width;
      }
    });
    PermuteBits<kUnsortBits, kBytes>(words);
    for (std::size_t i = 0; i < words.size(); ++i) plane.words[outers[i]] = ~words[i];
  });
}

// Calls visit(outer, for_each_bit) for each word that holds positions of a hand. In turn,
// for_each_bit(use) calls use(bit, offset) for each of those positions.
template <typename Visitor>
void ForEachWord(int in_hand, Visitor visit) {
  const TableIndex& index = TableIndex::Get();
  const GoatRange goats = GoatsOnBoard(in_hand);
  const std::uint32_t first_rank = index.FirstRank(in_hand);
  for (Pattern outer = 0; outer < kOuterCount; ++outer) {
    const int fewest = goats.fewest - Count(outer);
    const int most = goats.most - Count(outer);
    if (most < 0 || fewest > kLaneSlots) continue;
    visit(outer, [&](auto use) {
#pragma GCC unroll 7
      for (int inner_goats = 0; inner_goats <= kLaneSlots; ++inner_goats) {
        if (inner_goats < fewest || inner_goats > most) continue;
        std::size_t offset =
            index.Rank(outer << kLaneSlots | ((1U << inner_goats) - 1)) - first_rank;
#pragma GCC unroll 20
        for (Word rest = kBitsWithGoats[inner_goats]; rest != 0; rest &= rest - 1)
          use(std::countr_zero(rest), offset++);
      }
    });
  }
}

// Transposes eight rows of eight bits (Warren, "Hacker's Delight", section 7-3).
Word Transposed(Word bits) {
  for (const auto& [distance, low] :
       {SwapRound{7, 0x00aa00aa00aa00aa}, {14, 0x0000cccc0000cccc}, {28, 0x00000000f0f0f0f0}}) {
    const Word differing = (bits ^ bits >> distance) & low;
    bits ^= differing ^ differing << distance;
  }
  return bits;
}

std::array<std::uint8_t, kLaneCount> CodesOf(const ClassDistances& values, int outer) {
  std::array<Word, 8> eights{};
  for (int byte = 0; byte < 8; ++byte) {
    Word rows = 0;
    for (int plane = 0; plane < 8; ++plane)
      rows |= (values.planes[plane].words[outer] >> 8 * byte & 0xff) << 8 * plane;
    eights[byte] = Transposed(rows);
  }
  return std::bit_cast<std::array<std::uint8_t, kLaneCount>>(eights);
}

template <typename Values>
void UnpackDistances(std::span<const Block> blocks, int in_hand, Values& values) {
  // A word for each plane.
  using Words = Lanes<Values::kPlanes * sizeof(Word)>;
  std::array<Words, 256> filled;
  for (std::size_t byte = 0; byte < filled.size(); ++byte) {
    const int code = Values::Encode(FromByte(byte), kTigers, in_hand);
    for (int plane = 0; plane < Values::kPlanes; ++plane)
      filled[byte].words[plane] = (code >> plane & 1) != 0 ? ~Word{0} : 0;
  }
  const auto* bytes = reinterpret_cast<const DistanceByte*>(blocks.data());
  ForEachWord(in_hand, [&](int outer, auto for_each_bit) {
    Words codes{};
    for_each_bit([&](int bit, std::size_t offset) {
      codes.words |= filled[bytes[offset]].words & Word{1} << bit;
    });
    for (int plane = 0; plane < Values::kPlanes; ++plane)
      values.planes[plane].words[outer] = codes.words[plane];
  });
}

// The rule makes no difference to the size.
std::vector<Block> EmptyBlocks(Detail detail, int in_hand) {
  return std::vector<Block>(BlocksPerClass({BlockedGoats::kDraw, detail, in_hand}));
}

BAGHCHAL_END_INLINED
}  // namespace

std::vector<Block> PackClass(InstructionSet set, const ClassResults& values, int in_hand) {
  std::vector<Block> blocks = EmptyBlocks(Detail::kResults, in_hand);
  for (int plane = 0; plane < ClassResults::kPlanes; ++plane) {
    BitRow row(blocks.size());
    RunWithVectors(set,
                   [&]<int kBytes>() { PackPlane<kBytes>(values.planes[plane], in_hand, row); });
    for (std::size_t i = 0; i < blocks.size(); ++i)
      std::memcpy(&blocks[i][PlaceInBlock(plane)], row.PartOf(i), kPlaneBytes);
  }
  return blocks;
}

std::vector<Block> PackClass(InstructionSet set, const ClassDistances& values, int in_hand) {
  std::array<DistanceByte, ClassDistances::kTopCode + 1> byte_of_code{};
  for (int code = 0; code <= ClassDistances::kTopCode; ++code) {
    if (code != ClassDistances::kDrawCode)
      byte_of_code[code] = ByteForPlies(ClassDistances::PliesOf(code, kTigers, in_hand));
  }
  std::vector<Block> blocks = EmptyBlocks(Detail::kDistances, in_hand);
  RunWith(set, [&] {
    auto* bytes = reinterpret_cast<DistanceByte*>(blocks.data());
    ForEachWord(in_hand, [&](int outer, auto for_each_bit) {
      const auto codes = CodesOf(values, outer);
      for_each_bit([&](int bit, std::size_t offset) { bytes[offset] = byte_of_code[codes[bit]]; });
    });
  });
  return blocks;
}

void UnpackClass(InstructionSet set, std::span<const Block> blocks, TableId id,
                 ClassResults& values) {
  if (id.detail == Detail::kDistances)
    return RunWith(set, [&] { UnpackDistances(blocks, id.in_hand, values); });
  for (int plane = 0; plane < ClassResults::kPlanes; ++plane) {
    BitRow row(blocks.size());
    for (std::size_t i = 0; i < blocks.size(); ++i)
      std::memcpy(row.PartOf(i), &blocks[i][PlaceInBlock(plane)], kPlaneBytes);
    RunWithVectors(
        set, [&]<int kBytes>() { UnpackPlane<kBytes>(row, id.in_hand, values.planes[plane]); });
  }
}

void UnpackClass(InstructionSet set, std::span<const Block> blocks, TableId id,
                 ClassDistances& values) {
  RunWith(set, [&] { UnpackDistances(blocks, id.in_hand, values); });
}

}  // namespace baghchal
