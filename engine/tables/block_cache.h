// Unpacked blocks of table files, kept for reuse in a fixed amount of memory. Threads share it.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/system/status_macros.h"
#include "engine/tables/format.h"
#include "engine/tables/index.h"

namespace baghchal {

inline BlockId BlockAt(TableId id, TableIndex::Location at) {
  return {id, at.class_number * BlocksPerClass(id) + at.offset / PositionsPerBlock(id.detail)};
}

class BlockCache {
 public:
#ifdef __wasm__
  // 12 MiB, since a phone has little memory. That is more than one search there has time to read.
  static constexpr std::uint32_t kSlots = 3'079;
#else
  // 48 MiB, touched only as it is used. The whole sliding phase fits without a collision.
  static constexpr std::uint32_t kSlots = 12'289;
#endif
  static constexpr std::uint64_t kBytes = kSlots * sizeof(Block);

  // On a miss, read(number, block) fetches that block of the file `id` and returns a Status.
  template <typename Read>
  absl::StatusOr<ExactValue> Value(TableId id, TableIndex::Location at, const Read& read) {
    const std::uint32_t per_block = PositionsPerBlock(id.detail);
    const std::uint32_t number = BlockAt(id, at).number;
    const std::uint32_t slot = (number + id.in_hand * kSpread) % kSlots;
    const Tag tag = std::pair(id, number);

    const std::lock_guard lock(locks_[slot % locks_.size()]);
    if (tags_[slot] != tag) {
      tags_[slot].reset();
      RETURN_IF_ERROR(read(number, blocks_[slot]));
      tags_[slot] = tag;
    }
    return ValueInBlock(blocks_[slot], id.detail, at.offset % per_block);
  }

 private:
  static constexpr std::uint32_t kSpread = 577;
  using Tag = std::optional<std::pair<TableId, std::uint32_t>>;

  std::vector<Tag> tags_ = std::vector<Tag>(kSlots);
  std::unique_ptr<Block[]> blocks_{new Block[kSlots]};
  std::array<std::mutex, 251> locks_;
};

}  // namespace baghchal
