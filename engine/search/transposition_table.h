// The transposition table. Threads share it without locks.
//
// The Zobrist key picks the bucket, and the whole position is compared, so there are no false hits.
// Scores that depend on the path are not stored (see alpha_beta.h). Mate scores are stored as
// distances from the position itself.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "absl/status/status.h"
#include "engine/eval/score.h"
#include "engine/rules/position.h"
#include "engine/search/report.h"
#include "engine/system/memory.h"

namespace baghchal {

class TranspositionTable {
 public:
  struct Entry {
    Move move{};
    Score score = kDrawScore;
    int depth = 0;
    Bound bound = Bound::kNone;
    bool full_width = false;  // No move below it was reduced or pruned.
    bool is_fresh = false;    // Set by Probe if the current search stored the entry.
  };

  // Must be called before any other use. On failure the table is unchanged.
  absl::Status Resize(std::size_t mebibytes);
  // Empties the table in constant time, by starting a new generation and ignoring all older ones.
  void Clear();
  // Starts a new generation. Entries of older ones are replaced first.
  void StartSearch();

  void Prefetch(const Position& position) const { __builtin_prefetch(BucketOf(position)); }
  // For WebAssembly, which has no prefetch: reads the buckets of all the position's children in one
  // go, so that their cache misses overlap.
  void LoadChildren(const Position& position) const;
  // `ply` is the position's distance from the root.
  std::optional<Entry> Probe(const Position& position, int ply) const;
  void Store(const Position& position, int ply, Entry entry);

  // UCI's hashfull: how many of the first thousand slots the current search has filled.
  int Permille() const;

 private:
  struct Slot;
  static constexpr std::size_t kBucketBytes = 64;  // One cache line.

  std::byte* BucketOf(const Position& position) const {
    return first_bucket_ + Scale(position.key(), buckets_) * kBucketBytes;
  }
  // key * count / 2^64. WebAssembly would call a slow library routine for a 128-bit product.
  static std::size_t Scale(std::uint64_t key, std::size_t count) {
    if constexpr (sizeof count == 4)
      return ((key >> 32) * count + ((key & 0xffff'ffff) * count >> 32)) >> 32;
    return __uint128_t{key} * count >> 64;
  }
  std::span<Slot> SlotsFor(const Position& position) const;

  LargeBuffer memory_;
  std::byte* first_bucket_ = nullptr;
  std::size_t buckets_ = 0;
  // Each search stamps its entries with a new generation. Zeroed memory has generation 0.
  std::uint32_t generation_ = 1;
  std::uint32_t first_generation_ = 1;  // A slot of an earlier generation counts as empty.
};

}  // namespace baghchal
