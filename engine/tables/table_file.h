// Reads one table file. Everything that it returns has passed its checksum.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/system/file.h"
#include "engine/tables/format.h"

namespace baghchal {

// Safe to share between threads. Errors name the file.
class TableFile {
 public:
  // kNotFound if there is no such file; kUnimplemented if a later version wrote it.
  static absl::StatusOr<TableFile> Open(const std::filesystem::path& folder, TableId id);

  TableId id() const { return header_.id; }
  const std::filesystem::path& path() const { return file_.path(); }
  std::uint64_t size() const { return header_.file_size; }
  const FileCensus& census() const { return header_.census; }

  absl::Status ReadBlock(std::uint32_t number, Block& block) const;
  absl::StatusOr<std::vector<Block>> ReadClass(int class_number) const;
  absl::Status CheckEveryBlock() const;

 private:
  TableFile(File file, const FileHeader& header) : file_(std::move(file)), header_(header) {}

  // Checks `count` blocks from `first` on, and unpacks them into `blocks` unless that is null.
  absl::Status ReadBlocks(std::uint32_t first, std::uint32_t count, Block* blocks) const;

  File file_;
  FileHeader header_;
};

// Checks a block as a file stores it, and unpacks it into `block` unless that is null. Returns
// whether it is sound.
bool UnpackBlock(BlockId id, std::span<const std::byte> stored, Block* block);

// The value at `offset` among the blocks of one class.
inline ExactValue ValueInClass(std::span<const Block> blocks, Detail detail, std::uint32_t offset) {
  return ValueInBlock(blocks[offset / PositionsPerBlock(detail)], detail,
                      offset % PositionsPerBlock(detail));
}

}  // namespace baghchal
