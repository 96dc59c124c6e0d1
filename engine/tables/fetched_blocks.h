// Single blocks of table files that are kept elsewhere, such as on a web host. The owner fetches
// them, and a Tablebase reads whichever have arrived.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "absl/status/statusor.h"
#include "engine/tables/format.h"

namespace baghchal {

// Nothing may read it on another thread while a block is added.
class FetchedBlocks {
 public:
  // Once it has this many, it starts again with none. Any one question needs far fewer.
  static constexpr std::size_t kMaxBlocks = 10'000;

  // `tables` are those whose blocks can be fetched.
  explicit FetchedBlocks(std::vector<TableId> tables) : tables_(std::move(tables)) {}

  const std::vector<TableId>& tables() const { return tables_; }
  bool Has(BlockId id) const { return stored_.contains(id); }

  // `bytes` is any stretch of the file that includes the block, which is found by its checksum. So
  // the owner needs to know only roughly where it is. Returns the block's own part of `bytes`.
  absl::StatusOr<std::span<const std::byte>> Add(BlockId id, std::span<const std::byte> bytes);
  // The block must have been added.
  void Read(BlockId id, Block& block) const;

 private:
  const std::vector<TableId> tables_;
  absl::flat_hash_map<BlockId, std::vector<std::byte>> stored_;
};

}  // namespace baghchal
