#include "engine/system/file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/system/status_macros.h"

namespace baghchal {

std::optional<std::uint64_t> SizeOfFile(NativeHandle file) {
  struct stat facts {};
  if (fstat(file, &facts) != 0 || !S_ISREG(facts.st_mode)) return std::nullopt;
  return facts.st_size;
}

std::error_code RenameOver(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code error;
  std::filesystem::rename(from, to, error);
  return error;
}

absl::StatusOr<File> File::Open(const std::filesystem::path& path, bool to_write) {
  // Without O_NONBLOCK, opening a named pipe would hang.
  const int flags = (to_write ? O_RDWR | O_CREAT : O_RDONLY) | O_CLOEXEC | O_NONBLOCK;
  const int descriptor = open(path.c_str(), flags, 0666);
  if (descriptor < 0) return FileError(path, "open");
  return File(path, Handle(descriptor));
}

// Locks the folder itself, so that no lock file is left behind.
absl::StatusOr<std::optional<File>> File::TryToLock(const std::filesystem::path& folder) {
  ASSIGN_OR_RETURN(File lock, OpenToRead(folder));
  const int descriptor = lock.handle_.get();
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
    // Closing is not enough to unlock it, since a process forked meanwhile has it open too.
    lock.unlocker_ = {nullptr, [descriptor](void*) { flock(descriptor, LOCK_UN); }};
    return std::optional(std::move(lock));
  }
  if (LastError() == std::errc::operation_would_block) return std::optional<File>();
  return FileError(folder, "lock");
}

std::int64_t File::ReadPart(std::uint64_t offset, std::span<std::byte> bytes) const {
  return pread(handle_.get(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
}

std::int64_t File::WritePart(std::uint64_t offset, std::span<const std::byte> bytes) const {
  return pwrite(handle_.get(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
}

absl::Status File::Truncate(std::uint64_t size) const {
  return ftruncate(handle_.get(), static_cast<off_t>(size)) == 0 ? absl::OkStatus()
                                                                 : FileError(path_, "write");
}

absl::Status File::Sync() const {
  return fsync(handle_.get()) == 0 ? absl::OkStatus() : FileError(path_, "write");
}

}  // namespace baghchal
