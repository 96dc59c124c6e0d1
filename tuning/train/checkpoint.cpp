#include "tuning/train/checkpoint.h"

#include <xxhash.h>

#include <string>
#include <utility>

#include "engine/system/status_macros.h"
#include "messages/train.h"

namespace baghchal {
namespace {

// A file holds the pieces one after another, and then their checksum.
absl::Status ReadPieces(const File& file, std::initializer_list<std::span<std::byte>> pieces) {
  std::uint64_t offset = 0;
  std::uint64_t checksum = 0;
  for (const std::span<std::byte> piece : pieces) {
    RETURN_IF_ERROR(file.Read(offset, piece));
    checksum = XXH3_64bits_withSeed(piece.data(), piece.size(), checksum);
    offset += piece.size();
  }
  std::uint64_t stored = 0;
  RETURN_IF_ERROR(file.Read(offset, BytesOf(stored)));
  return stored == checksum ? absl::OkStatus() : msg::damaged_checkpoint(file.path().string());
}

template <typename... Pieces>
absl::Status WritePieces(const std::filesystem::path& path, Pieces... pieces) {
  std::uint64_t checksum = 0;
  ((checksum = XXH3_64bits_withSeed(pieces.data(), pieces.size(), checksum)), ...);
  return ReplaceFile(path, {pieces..., BytesOf(checksum)});
}

}  // namespace

Checkpoint::Checkpoint(std::filesystem::path path, const Run& run)
    : path_(std::move(path)),
      header_{.last_hand = run.last_hand, .weights_checksum = run.weights_checksum} {
  run.flags.copy(header_.flags.data(), header_.flags.size());
}

bool Checkpoint::Exists() const {
  std::error_code ignored;  // Any other fault is reported when the file is read.
  return std::filesystem::status(path_, ignored).type() != std::filesystem::file_type::not_found;
}

absl::Status Checkpoint::LoadBytes(
    std::span<std::byte> state,
    absl::FunctionRef<std::span<std::byte>(std::uint64_t)> make_list) const {
  ASSIGN_OR_RETURN(const File file, File::OpenToRead(path_));
  Header saved{};
  RETURN_IF_ERROR(file.Read(0, BytesOf(saved)));
  if (saved.version != header_.version) return msg::checkpoint_of_other_version(path_.string());
  const std::string folder = path_.parent_path().string();
  if (saved.weights_checksum != header_.weights_checksum)
    return msg::run_with_other_weights(folder);
  if (saved.flags != header_.flags || saved.last_hand != header_.last_hand) {
    saved.flags.back() = '\0';
    return msg::run_with_other_settings(folder, saved.flags.data(), saved.last_hand);
  }
  const std::uint64_t without_list = sizeof saved + state.size() + sizeof(XXH64_hash_t);
  if (file.Size() < without_list || file.Size() - without_list != saved.list_bytes)
    return msg::damaged_checkpoint(path_.string());
  return ReadPieces(file, {BytesOf(saved), state, make_list(saved.list_bytes)});
}

absl::Status Checkpoint::Save(std::span<const std::byte> state,
                              std::span<const std::byte> list) const {
  Header header = header_;
  header.list_bytes = list.size();
  return WritePieces(path_, BytesOf(std::as_const(header)), state, list);
}

absl::Status LoadWithChecksum(const std::filesystem::path& path, std::span<std::byte> bytes) {
  ASSIGN_OR_RETURN(const File file, File::OpenToRead(path));
  return ReadPieces(file, {bytes});
}

absl::Status SaveWithChecksum(const std::filesystem::path& path, std::span<const std::byte> bytes) {
  return WritePieces(path, bytes);
}

}  // namespace baghchal
