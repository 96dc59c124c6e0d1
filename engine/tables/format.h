// The layout of a table file, shared by its reader and its writer. See docs/solver.md.
//
//   FileHeader | where each block starts, and where the last ends (uint32) | the blocks
//
// A block is a checksum and a zstd frame. Numbers are little-endian.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "engine/rules/rules.h"
#include "engine/tables/census.h"
#include "engine/tables/exact_value.h"

namespace baghchal {

static_assert(std::endian::native == std::endian::little);

// Only positions with the tigers to move are stored, and only for every second hand. A search of at
// most three plies gives the rest.
inline constexpr int kHandsPerFile = 2;
inline constexpr int kFilesPerSet = kGoatCount / kHandsPerFile + 1;

enum class Detail : std::uint8_t { kResults, kDistances };

// Names one file. The sliding phase always has distances.
struct TableId {
  BlockedGoats rule;
  Detail detail;
  std::uint8_t in_hand;

  TableId() = default;
  TableId(BlockedGoats blocked_goats, Detail wanted, int hand)
      : rule(blocked_goats), detail(hand == 0 ? Detail::kDistances : wanted), in_hand(hand) {}

  std::string FileName() const;
  bool operator==(const TableId&) const = default;
};

// The files that a folder may hold for one rule, optionally of one `detail` only. They are sorted
// by hand, with distances before results.
std::vector<TableId> TableFiles(BlockedGoats rule, std::optional<Detail> detail = {},
                                int last_hand = kGoatCount);

// The census of the file's own hand, and then of the hand below it.
using FileCensus = std::array<HandCensus, kHandsPerFile>;

inline constexpr std::array<char, 8> kTableMagic = {'B', 'A', 'G', 'H', 'C', 'H', 'T', 'B'};
inline constexpr std::uint32_t kTableVersion = 1;

struct FileHeader {
  std::array<char, 8> magic = kTableMagic;
  std::uint32_t version = kTableVersion;
  TableId id{};
  std::uint8_t reserved = 0;
  std::uint64_t file_size = 0;
  FileCensus census;
  std::uint64_t checksum = 0;  // Of the fields above.

  std::uint64_t ComputeChecksum() const;
};
static_assert(sizeof(FileHeader) == 1632);

inline constexpr std::size_t kBlockBytes = 4096;
using Block = std::array<std::uint8_t, kBlockBytes>;

// A block of distances has a DistanceByte for each position. A block of results has two planes of
// one bit for each: first "the tigers do not win", then "the goats win".
inline constexpr std::size_t kPlaneBytes = kBlockBytes / 2;

constexpr std::uint32_t PositionsPerBlock(Detail detail) {
  return detail == Detail::kDistances ? kBlockBytes : kPlaneBytes * 8;
}

inline ExactValue ValueInBlock(const Block& block, Detail detail, std::uint32_t position) {
  if (detail == Detail::kDistances) return FromByte(block[position]);
  const auto bit = [&](std::size_t plane) {
    return block[plane + position / 8] >> position % 8 & 1;
  };
  return {
      static_cast<Outcome>(static_cast<int>(Outcome::kWin) - bit(0) - (bit(0) & bit(kPlaneBytes)))};
}

struct BlockId {
  TableId table;
  std::uint32_t number;

  bool operator==(const BlockId&) const = default;
  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const BlockId& id) {
    return Hash::combine(std::move(hash), id.table.in_hand, id.number);
  }
};

// Each class starts a new block.
std::uint32_t BlocksPerClass(TableId id);
std::uint32_t BlockCount(TableId id);

inline constexpr std::size_t kBlockChecksumBytes = sizeof(std::uint32_t);

// Covers the file's id and the block's number too, so that a misplaced block is caught.
std::uint32_t BlockChecksum(TableId id, std::uint32_t number, std::span<const std::byte> frame);

}  // namespace baghchal
