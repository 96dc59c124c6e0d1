// The blocks that have been read from a folder's tables, kept as sparse blocks. The whole game fits
// in under 800 MB, so no block is ever dropped. Memory is taken as the blocks arrive.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/oracle/sparse_block.h"
#include "engine/system/lazy.h"
#include "engine/system/memory.h"

namespace baghchal {

// Threads share it without a lock, so a process may fork at any moment and go on using it. It
// throws a Failure if the system refuses memory, and stays sound.
class BlockStore {
 public:
  BlockStore();

  // A block of the placement phase must hold results, not distances.
  std::optional<SparseBlock> Find(BlockId id) const {
    const Word* packed = EntryOf(id).load(std::memory_order_acquire);
    return packed != nullptr ? std::optional(SparseBlock(packed)) : std::nullopt;
  }
  SparseBlock Add(BlockId id, const Block& block);

 private:
  using Word = SparseBlock::Word;
  using Entry = std::atomic<const Word*>;

  struct Chunk {
    LargeBuffer memory;
    std::atomic<std::size_t> words_taken = 0;
    Lazy<Chunk> next;
  };

  Entry& EntryOf(BlockId id) const {
    return entries_[static_cast<int>(id.table.rule)][id.table.in_hand / kHandsPerFile][id.number];
  }
  const Word* Keep(std::span<const Word> words);

  LargeBuffer directory_;
  std::array<std::array<Entry*, kFilesPerSet>, 2> entries_;  // Parts of it, by rule and file.
  Lazy<Chunk> first_chunk_;
};

}  // namespace baghchal
