// Files read and written at explicit offsets, so that threads can share one. Errors name the file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "engine/system/handle.h"

namespace baghchal {

// "PATH: cannot ACTION: CAUSE". Its kind is kNotFound if the file is missing, and
// kResourceExhausted if too many are open.
absl::Status FileError(const std::filesystem::path& path, const char* action,
                       std::error_code cause = LastError());

// Returns nothing unless the handle is that of a regular file.
std::optional<std::uint64_t> SizeOfFile(NativeHandle file);

// Renames a file, replacing any file that has the new name.
std::error_code RenameOver(const std::filesystem::path& from, const std::filesystem::path& to);

class File {
 public:
  static absl::StatusOr<File> OpenToRead(const std::filesystem::path& path) {
    return Open(path, false);
  }
  // Creates the file if it is missing. Does not truncate it.
  static absl::StatusOr<File> OpenToWrite(const std::filesystem::path& path) {
    return Open(path, true);
  }
  // Creates the folder and locks it, or fails with kAlreadyExists if another run holds the lock.
  // The lock is advisory, and lasts until the returned object is destroyed or the process ends.
  static absl::StatusOr<File> ClaimFolder(const std::filesystem::path& folder);

  const std::filesystem::path& path() const { return path_; }
  std::uint64_t Size() const;
  absl::Status CheckSize(std::uint64_t expected) const;

  // Fills `bytes` or fails.
  absl::Status Read(std::uint64_t offset, std::span<std::byte> bytes) const;
  absl::Status Write(std::uint64_t offset, std::span<const std::byte> bytes) const;
  absl::Status Truncate(std::uint64_t size) const;
  // Returns once all that was written is on the disk.
  absl::Status Sync() const;

 private:
  File(std::filesystem::path path, Handle handle)
      : path_(std::move(path)), handle_(std::move(handle)) {}

  static absl::StatusOr<File> Open(const std::filesystem::path& path, bool to_write);
  // Nothing if another process has the lock.
  static absl::StatusOr<std::optional<File>> TryToLock(const std::filesystem::path& folder);
  // These return the number of bytes moved, or -1.
  std::int64_t ReadPart(std::uint64_t offset, std::span<std::byte> bytes) const;
  std::int64_t WritePart(std::uint64_t offset, std::span<const std::byte> bytes) const;

  std::filesystem::path path_;
  Handle handle_;
  std::shared_ptr<void> unlocker_;  // Its deleter runs before the handle is closed.
};

// A file that is written as NAME.partial and renamed by Commit. The destructor removes it if it was
// not committed. The temporary name is fixed, so use this only in a locked folder.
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

// Writes a user's file in place, so that it keeps its links, mode and owner, and no temporary file
// is needed. If the disk is full, the old contents remain.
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

}  // namespace baghchal
