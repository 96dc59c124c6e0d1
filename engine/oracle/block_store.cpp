#include "engine/oracle/block_store.h"

#include <algorithm>

#include "engine/system/exceptions.h"

namespace baghchal {

BlockStore::BlockStore() {
  std::size_t blocks = 0;
  for (const TableId id : TableFiles(BlockedGoats::kDraw, Detail::kResults))
    blocks += BlockCount(id);
  directory_ = ValueOrThrow(LargeBuffer::Allocate(entries_.size() * blocks * sizeof(Entry)));
  Entry* next = directory_.As<Entry>().data();
  for (auto& entries_of_rule : entries_) {
    for (const TableId id : TableFiles(BlockedGoats::kDraw, Detail::kResults)) {
      entries_of_rule[id.in_hand / kHandsPerFile] = next;
      next += BlockCount(id);
    }
  }
}

SparseBlock BlockStore::Add(BlockId id, const Block& block) {
  SparseBlock::Buffer buffer;
  const std::span<const Word> words = SparseBlock::Pack(block, buffer);
  // The two rules differ in very few blocks, so they share the rest. The masks come first and fix
  // the length, so comparing word by word never reads past the end of a shorter block.
  BlockId twin = id;
  twin.table.rule =
      id.table.rule == BlockedGoats::kDraw ? BlockedGoats::kLoss : BlockedGoats::kDraw;
  const Word* packed = EntryOf(twin);
  if (packed == nullptr || std::mismatch(words.begin(), words.end(), packed).first != words.end())
    packed = Keep(words);
  EntryOf(id) = packed;
  return SparseBlock(packed);
}

const SparseBlock::Word* BlockStore::Keep(std::span<const Word> words) {
  constexpr std::size_t kChunkBytes = 16 * kMebibyte;
  const auto make_chunk = [] { return Chunk{ValueOrThrow(LargeBuffer::Allocate(kChunkBytes))}; };
  for (Chunk* chunk = &first_chunk_.Get(make_chunk);; chunk = &chunk->next.Get(make_chunk)) {
    const std::span<Word> room = chunk->memory.As<Word>();
    if (chunk->words_taken >= room.size()) continue;
    const std::size_t start = chunk->words_taken.fetch_add(words.size());
    if (start + words.size() > room.size()) continue;
    std::ranges::copy(words, &room[start]);
    return &room[start];
  }
}

}  // namespace baghchal
