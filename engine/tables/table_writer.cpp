#include "engine/tables/table_writer.h"

#include <zstd.h>

#include <array>
#include <cassert>
#include <utility>

#include "engine/system/status_macros.h"
#include "messages/engine.h"

namespace baghchal {

TableWriter::TableWriter(PendingFile file, TableId id)
    : file_(std::move(file)),
      id_(id),
      starts_{static_cast<std::uint32_t>(sizeof(FileHeader) +
                                         (BlockCount(id) + 1) * sizeof(std::uint32_t))} {}

absl::StatusOr<std::unique_ptr<TableWriter>> TableWriter::Create(
    const std::filesystem::path& folder, TableId id) {
  ASSIGN_OR_RETURN(PendingFile file, PendingFile::Create(folder / id.FileName()));
  return std::unique_ptr<TableWriter>(new TableWriter(std::move(file), id));
}

absl::StatusOr<TableWriter::PackedClass> TableWriter::Pack(int class_number,
                                                           std::span<const Block> blocks) const {
  constexpr int kCompressionLevel = 1;
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                     ZSTD_freeCCtx);
  PackedClass packed;
  std::uint32_t number = class_number * blocks.size();
  for (const Block& block : blocks) {
    std::array<std::byte, ZSTD_COMPRESSBOUND(kBlockBytes)> room;
    const std::size_t size = ZSTD_compressCCtx(context.get(), room.data(), room.size(),
                                               block.data(), block.size(), kCompressionLevel);
    if (ZSTD_isError(size) != 0) return msg::compression_failed(ZSTD_getErrorName(size));
    const auto frame = std::span(room).first(size);
    const auto checksum =
        std::bit_cast<std::array<std::byte, 4>>(BlockChecksum(id_, number++, frame));
    packed.bytes.insert(packed.bytes.end(), checksum.begin(), checksum.end());
    packed.bytes.insert(packed.bytes.end(), frame.begin(), frame.end());
    packed.ends.push_back(packed.bytes.size());
  }
  return packed;
}

absl::Status TableWriter::AddClass(int class_number, std::span<const Block> blocks) {
  assert(blocks.size() == BlocksPerClass(id_));
  ASSIGN_OR_RETURN(PackedClass packed, Pack(class_number, blocks));
  const std::lock_guard lock(mutex_);
  early_.emplace(class_number, std::move(packed));
  while (const auto ready = early_.extract(next_class_)) {
    const std::uint32_t start = starts_.back();
    RETURN_IF_ERROR(file_.file().Write(start, ready.mapped().bytes));
    for (const std::uint32_t end : ready.mapped().ends) starts_.push_back(start + end);
    ++next_class_;
  }
  return absl::OkStatus();
}

absl::Status TableWriter::Finish(const FileCensus& census) {
  assert(starts_.size() == BlockCount(id_) + 1);
  FileHeader header = {.id = id_, .file_size = starts_.back(), .census = census};
  header.checksum = header.ComputeChecksum();
  RETURN_IF_ERROR(file_.file().Write(0, BytesOf(header)));
  RETURN_IF_ERROR(file_.file().Write(sizeof header, std::as_bytes(std::span(starts_))));
  return file_.Commit();
}

}  // namespace baghchal
