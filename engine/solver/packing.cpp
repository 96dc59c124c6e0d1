#include "engine/solver/packing.h"

namespace baghchal {
namespace {

// Once the lanes are sorted by their number of goats, where each number starts.
constexpr std::array<int, kLaneSlots + 1> kFirstSortedLane = {0, 1, 7, 22, 42, 57, 63};

// For each byte of a word and each value that it can have, its bits in their new places.
using LaneShuffle = std::array<std::array<Lanes, 256>, 8>;

constexpr LaneShuffle MakeShuffle(bool sorts) {
  LaneShuffle shuffle{};
  std::array<int, kLaneSlots + 1> next = kFirstSortedLane;
  for (int lane = 0; lane < kLaneCount; ++lane) {
    const int sorted = next[Count(lane)]++;
    const int from = sorts ? lane : sorted;
    for (int byte = 0; byte < 256; ++byte) {
      if ((byte >> from % 8 & 1) != 0)
        shuffle[from / 8][byte] |= Lanes{1} << (sorts ? sorted : lane);
    }
  }
  return shuffle;
}
constexpr LaneShuffle kSort = MakeShuffle(true);
constexpr LaneShuffle kUnsort = MakeShuffle(false);

Lanes Shuffled(Lanes lanes, const LaneShuffle& shuffle) {
  Lanes result = 0;
  for (int byte = 0; byte < 8; ++byte) result |= shuffle[byte][lanes >> 8 * byte & 0xff];
  return result;
}

// Transposes eight rows of eight bits (Warren, "Hacker's Delight", section 7-3).
std::uint64_t Transposed(std::uint64_t bits) {
  for (const auto& [distance, low] : {std::pair<int, Lanes>(7, 0x00aa00aa00aa00aa),
                                      {14, 0x0000cccc0000cccc},
                                      {28, 0x00000000f0f0f0f0}}) {
    const std::uint64_t differing = (bits ^ bits >> distance) & low;
    bits ^= differing ^ differing << distance;
  }
  return bits;
}

using CodeBytes = std::array<std::uint8_t, kLaneCount>;

CodeBytes CodesOf(const Cell<Detail::kDistances>& cell) {
  std::array<std::uint64_t, 8> eights{};
  for (int byte = 0; byte < 8; ++byte) {
    std::uint64_t rows = 0;
    for (int plane = 0; plane < 8; ++plane)
      rows |= (cell.planes[plane] >> 8 * byte & 0xff) << 8 * plane;
    eights[byte] = Transposed(rows);
  }
  return std::bit_cast<CodeBytes>(eights);
}

template <typename CellType, typename Change>
void ChangeEachCell(CellType* cells, int in_hand, Change change) {
  ForEachOuterGoats(GoatsOnBoard(in_hand), [&](int outer_goats) {
    for (const int outer : TableIndex::Get().OutersWith(outer_goats)) change(cells[outer]);
  });
}

}  // namespace

void UnpackResults(std::span<const Block> blocks, int in_hand, Cell<Detail::kResults>* cells) {
  using Words = Planes<Detail::kResults>::Type;
  const std::size_t plane_size = blocks.size() * kPlaneBytes + sizeof(Lanes);
  std::vector<std::uint8_t> planes(2 * plane_size);
  for (std::size_t i = 0; i < blocks.size(); ++i) {
    std::memcpy(&planes[i * kPlaneBytes], blocks[i].data(), kPlaneBytes);
    std::memcpy(&planes[plane_size + i * kPlaneBytes], blocks[i].data() + kPlaneBytes, kPlaneBytes);
  }
  const auto word_at = [&](std::size_t byte) {
    Lanes word = 0;
    std::memcpy(&word, &planes[byte], sizeof word);
    return word;
  };

  ChangeEachCell(cells, in_hand, [](Cell<Detail::kResults>& cell) { cell.planes = Words{}; });
  std::size_t bit = 0;
  ForEachRun(in_hand, [&](int, std::span<const std::uint16_t> outers, int lane_goats) {
    const int width = TableIndex::kLanesWith[lane_goats];
    for (const int outer : outers) {
      const Words words = {word_at(bit / 8), word_at(plane_size + bit / 8)};
      cells[outer].planes |= (words >> bit % 8 & ((Lanes{1} << width) - 1))
                             << kFirstSortedLane[lane_goats];
      bit += width;
    }
  });
  ChangeEachCell(cells, in_hand, [](Cell<Detail::kResults>& cell) {
    const Lanes tigers_do_not_win = cell.planes[0];
    cell.planes = ~Words{Shuffled(cell.planes[1] & tigers_do_not_win, kUnsort),
                         Shuffled(tigers_do_not_win, kUnsort)};
  });
}

std::vector<Block> PackClass(Cell<Detail::kResults>* cells, TableId id) {
  ChangeEachCell(cells, id.in_hand, [](Cell<Detail::kResults>& cell) {
    cell.planes = Planes<Detail::kResults>::Type{Shuffled(~cell.TigersWin(), kSort),
                                                 Shuffled(cell.GoatsWin(), kSort)};
  });

  // Both planes are written together. Each step stores a whole word, but advances only by full
  // bytes.
  std::vector<Block> blocks(BlocksPerClass(id));
  const std::size_t plane_size = blocks.size() * kPlaneBytes + sizeof(Lanes);
  std::vector<std::uint8_t> planes(2 * plane_size);
  std::uint8_t* next = planes.data();
  Planes<Detail::kResults>::Type pending = {};
  int pending_bits = 0;
  ForEachRun(id.in_hand, [&](int, std::span<const std::uint16_t> outers, int lane_goats) {
    const int first = kFirstSortedLane[lane_goats];
    const int width = TableIndex::kLanesWith[lane_goats];
    for (const int outer : outers) {
      pending |= (cells[outer].planes >> first & ((Lanes{1} << width) - 1)) << pending_bits;
      const std::array<Lanes, 2> words = {pending[0], pending[1]};
      std::memcpy(next, words.data(), sizeof(Lanes));
      std::memcpy(next + plane_size, &words[1], sizeof(Lanes));
      pending_bits += width;
      next += pending_bits >> 3;
      pending >>= pending_bits & ~7;
      pending_bits &= 7;
    }
  });

  for (std::size_t i = 0; i < blocks.size(); ++i) {
    std::memcpy(blocks[i].data(), &planes[i * kPlaneBytes], kPlaneBytes);
    std::memcpy(blocks[i].data() + kPlaneBytes, &planes[plane_size + i * kPlaneBytes], kPlaneBytes);
  }
  return blocks;
}

std::vector<Block> PackClass(Cell<Detail::kDistances>* cells, TableId id) {
  using CellType = Cell<Detail::kDistances>;
  ChangeEachCell(cells, id.in_hand, [](CellType& cell) {
    const CodeBytes codes = CodesOf(cell);
    std::memcpy(&cell, codes.data(), sizeof cell);
  });

  std::array<DistanceByte, CellType::kTopCode + 1> byte_of_code{};
  for (int code = 0; code <= CellType::kTopCode; ++code) {
    if (code != CellType::kDrawCode)
      byte_of_code[code] = ByteForPlies(CellType::PliesOf(code, kTigers, id.in_hand));
  }
  std::vector<Block> blocks(BlocksPerClass(id));
  auto* next = reinterpret_cast<std::uint8_t*>(blocks.data());
  ForEachLane(id.in_hand, [&](int outer, int lane) {
    *next++ = byte_of_code[reinterpret_cast<const std::uint8_t*>(&cells[outer])[lane]];
  });
  return blocks;
}

}  // namespace baghchal
