// Files read and written at explicit offsets, so that threads can share one. Errors name the file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <span>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace baghchal {

class File {
 public:
  static absl::StatusOr<File> OpenToRead(const std::filesystem::path& path);
  // Creates the file if need be, and keeps what it holds.
  static absl::StatusOr<File> OpenToWrite(const std::filesystem::path& path);

  File(File&& other) noexcept
      : path_(std::move(other.path_)), descriptor_(std::exchange(other.descriptor_, -1)) {}
  File& operator=(File&& other) noexcept;
  ~File();

  const std::filesystem::path& path() const { return path_; }
  std::uint64_t Size() const;

  // Fills `bytes` or fails.
  absl::Status Read(std::uint64_t offset, std::span<std::byte> bytes) const;
  absl::Status Write(std::uint64_t offset, std::span<const std::byte> bytes) const;
  absl::Status Truncate(std::uint64_t size) const;
  // Returns once all that was written is on the disk.
  absl::Status Sync() const;

  // An advisory lock, which ends with this object or with the process, however that ends.
  bool TryLock() const;
  absl::Status Lock() const;

 private:
  File(std::filesystem::path path, int descriptor)
      : path_(std::move(path)), descriptor_(descriptor) {}
  static absl::StatusOr<File> Open(const std::filesystem::path& path, int flags);

  std::filesystem::path path_;
  int descriptor_;
};

// A file that takes its name only when it is complete. Until then it is NAME.partial, which is
// removed if this object goes first. So it is only for folders that we have locked.
class PendingFile {
 public:
  static absl::StatusOr<PendingFile> Create(const std::filesystem::path& path);
  PendingFile(PendingFile&& other) noexcept
      : file_(std::move(other.file_)), path_(std::exchange(other.path_, {})) {}
  ~PendingFile();

  const File& file() const { return file_; }
  absl::Status Commit();

 private:
  PendingFile(File file, std::filesystem::path path)
      : file_(std::move(file)), path_(std::move(path)) {}

  File file_;
  std::filesystem::path path_;  // Empty once committed.
};

// Writes the pieces one after another, through a PendingFile.
absl::Status ReplaceFile(const std::filesystem::path& path,
                         std::initializer_list<std::span<const std::byte>> pieces);

inline absl::Status ReplaceFile(const std::filesystem::path& path, std::string_view text) {
  return ReplaceFile(path, {std::as_bytes(std::span(text))});
}

// For a file that belongs to the user. It is written in place, so that it keeps its links, mode and
// owner and no other name is touched. A full disk leaves it as it was.
absl::Status OverwriteFile(const std::filesystem::path& path, std::string_view text);

// The bytes of a plain struct.
template <typename T>
auto BytesOf(T& value) {
  if constexpr (std::is_const_v<T>) {
    return std::as_bytes(std::span(&value, 1));
  } else {
    return std::as_writable_bytes(std::span(&value, 1));
  }
}

absl::Status CreateFolder(const std::filesystem::path& folder);
// Creates the folder and locks it, unless another process has.
absl::StatusOr<File> ClaimFolder(const std::filesystem::path& folder);

}  // namespace baghchal
