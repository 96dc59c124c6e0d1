#include "engine/tables/fetched_blocks.h"

#include <zstd.h>

#include "engine/tables/table_file.h"
#include "messages/engine.h"

namespace baghchal {

absl::StatusOr<std::span<const std::byte>> FetchedBlocks::Add(BlockId id,
                                                              std::span<const std::byte> bytes) {
  for (; bytes.size() > kBlockChecksumBytes; bytes = bytes.subspan(1)) {
    const std::span<const std::byte> rest = bytes.subspan(kBlockChecksumBytes);
    const std::size_t frame_size = ZSTD_findFrameCompressedSize(rest.data(), rest.size());
    if (ZSTD_isError(frame_size) != 0) continue;
    const std::span<const std::byte> stored = bytes.first(kBlockChecksumBytes + frame_size);
    if (Block block; !UnpackBlock(id, stored, &block)) continue;
    if (stored_.size() == kMaxBlocks) stored_.clear();
    stored_[id].assign(stored.begin(), stored.end());
    return stored;
  }
  return msg::damaged_block(id.table.FileName(), id.number);
}

void FetchedBlocks::Read(BlockId id, Block& block) const {
  UnpackBlock(id, stored_.at(id), &block);  // Add has seen that this works.
}

}  // namespace baghchal
