#include "engine/tables/table_file.h"

#include <zstd.h>

#include <array>
#include <atomic>
#include <cstring>
#include <new>
#include <utility>

#include "engine/system/status_macros.h"
#include "engine/tables/index.h"
#include "messages/engine.h"

namespace baghchal {
namespace {

constexpr std::size_t kLargestStoredBlock = 2 * kBlockBytes;

// Creating a context takes longer than decompressing a block, so contexts are pooled. The pool has
// no lock, which a forked process could inherit while it is held. A thread_local context would be
// simpler, but MinGW frees such an object before it calls its destructor (GCC's bug 83562).
constinit std::array<std::atomic<ZSTD_DCtx*>, 256> spare_contexts{};

ZSTD_DCtx* TakeContext() {
  for (std::atomic<ZSTD_DCtx*>& spare : spare_contexts) {
    if (ZSTD_DCtx* context = spare != nullptr ? spare.exchange(nullptr) : nullptr) return context;
  }
  if (ZSTD_DCtx* context = ZSTD_createDCtx()) return context;
  throw std::bad_alloc();
}

void ReturnContext(ZSTD_DCtx* context) {
  for (std::atomic<ZSTD_DCtx*>& spare : spare_contexts) {
    if (ZSTD_DCtx* none = nullptr; spare.compare_exchange_strong(none, context)) return;
  }
  ZSTD_freeDCtx(context);
}

// Returns the size, or a zstd error code.
std::size_t Decompress(std::span<const std::byte> frame, Block& block) {
  ZSTD_DCtx* context = TakeContext();
  const std::size_t size =
      ZSTD_decompressDCtx(context, block.data(), block.size(), frame.data(), frame.size());
  ReturnContext(context);
  return size;
}

absl::StatusOr<FileHeader> ReadHeader(const File& file, TableId id) {
  const std::string path = file.path().string();
  FileHeader header;
  const std::span<std::byte> bytes = BytesOf(header);
  // Another version's header may be shorter, so look at its start first.
  RETURN_IF_ERROR(file.Read(0, bytes.first(offsetof(FileHeader, id))));
  if (header.magic != kTableMagic) return msg::not_a_table(path);
  if (header.version > kTableVersion)
    return msg::table_too_new(path, header.version, kTableVersion);
  RETURN_IF_ERROR(file.Read(0, bytes));
  if (header.checksum != header.ComputeChecksum()) return msg::damaged_table_header(path);
  if (header.id.rule != id.rule) return msg::table_for_other_rule(path);
  if (header.id != id) return msg::misnamed_table(path, header.id.FileName());
  RETURN_IF_ERROR(file.CheckSize(header.file_size));
  return header;
}

}  // namespace

bool UnpackBlock(BlockId id, std::span<const std::byte> stored, Block* block) {
  const auto frame = stored.subspan(kBlockChecksumBytes);
  std::uint32_t checksum = 0;
  std::memcpy(&checksum, stored.data(), kBlockChecksumBytes);
  return checksum == BlockChecksum(id.table, id.number, frame) &&
         (block == nullptr || Decompress(frame, *block) == kBlockBytes);
}

absl::StatusOr<TableFile> TableFile::Open(const std::filesystem::path& folder, TableId id) {
  ASSIGN_OR_RETURN(File file, File::OpenToRead(folder / id.FileName()));
  ASSIGN_OR_RETURN(const FileHeader header, ReadHeader(file, id));
  return TableFile(std::move(file), header);
}

// The offsets need no checksum: a wrong one leads to bytes that fail the block's checksum.
absl::Status TableFile::ReadBlocks(std::uint32_t first, std::uint32_t count, Block* blocks) const {
  const auto damaged = [&](std::uint32_t i) {
    return msg::damaged_block(path().string(), first + i);
  };
  std::vector<std::uint32_t> starts(count + 1);
  RETURN_IF_ERROR(file_.Read(sizeof(FileHeader) + first * sizeof(std::uint32_t),
                             std::as_writable_bytes(std::span(starts))));
  for (std::uint32_t i = 0; i < count; ++i) {
    const std::int64_t stored = std::int64_t{starts[i + 1]} - starts[i];
    if (std::cmp_less(stored, kBlockChecksumBytes) ||
        std::cmp_greater(stored, kLargestStoredBlock) || starts[i + 1] > size()) {
      return damaged(i);
    }
  }
  std::vector<std::byte> bytes(starts.back() - starts.front());
  RETURN_IF_ERROR(file_.Read(starts.front(), bytes));
  for (std::uint32_t i = 0; i < count; ++i) {
    const auto stored =
        std::span(bytes).subspan(starts[i] - starts.front(), starts[i + 1] - starts[i]);
    if (!UnpackBlock({id(), first + i}, stored, blocks != nullptr ? &blocks[i] : nullptr))
      return damaged(i);
  }
  return absl::OkStatus();
}

absl::Status TableFile::ReadBlock(std::uint32_t number, Block& block) const {
  return ReadBlocks(number, 1, &block);
}

absl::StatusOr<std::vector<Block>> TableFile::ReadClass(int class_number) const {
  std::vector<Block> blocks(BlocksPerClass(id()));
  RETURN_IF_ERROR(ReadBlocks(class_number * blocks.size(), blocks.size(), blocks.data()));
  return blocks;
}

absl::Status TableFile::CheckEveryBlock() const {
  const std::uint32_t per_class = BlocksPerClass(id());
  for (int number = 0; number < kClassCount; ++number)
    RETURN_IF_ERROR(ReadBlocks(number * per_class, per_class, nullptr));
  return absl::OkStatus();
}

}  // namespace baghchal
