#include "engine/system/file.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

#include "engine/system/status_macros.h"

namespace baghchal {
namespace {

absl::Status Failure(const std::filesystem::path& path, const std::string& action,
                     int error = errno) {
  const std::string message =
      path.string() + ": cannot " + action + ": " + std::generic_category().message(error);
  if (error == ENOENT || error == ENOTDIR) return absl::NotFoundError(message);
  if (error == EMFILE || error == ENFILE) return absl::ResourceExhaustedError(message);
  return absl::UnavailableError(message);
}

}  // namespace

absl::StatusOr<File> File::Open(const std::filesystem::path& path, int flags) {
  // Without O_NONBLOCK, opening a named pipe would hang.
  const int descriptor = open(path.c_str(), flags | O_CLOEXEC | O_NONBLOCK, 0666);
  if (descriptor < 0) return Failure(path, "open");
  return File(path, descriptor);
}

absl::StatusOr<File> File::OpenToRead(const std::filesystem::path& path) {
  return Open(path, O_RDONLY);
}

absl::StatusOr<File> File::OpenToWrite(const std::filesystem::path& path) {
  return Open(path, O_RDWR | O_CREAT);
}

File& File::operator=(File&& other) noexcept {
  std::swap(path_, other.path_);
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

File::~File() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::uint64_t File::Size() const {
  struct stat facts {};
  fstat(descriptor_, &facts);
  return facts.st_size;
}

absl::Status File::Read(std::uint64_t offset, std::span<std::byte> bytes) const {
  while (!bytes.empty()) {
    const ssize_t count =
        pread(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (count == 0) return absl::DataLossError(path_.string() + ": the file is truncated");
    if (count < 0) return Failure(path_, "read");
    bytes = bytes.subspan(count);
    offset += count;
  }
  return absl::OkStatus();
}

absl::Status File::Write(std::uint64_t offset, std::span<const std::byte> bytes) const {
  while (!bytes.empty()) {
    const ssize_t count =
        pwrite(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (count < 0) return Failure(path_, "write");
    bytes = bytes.subspan(count);
    offset += count;
  }
  return absl::OkStatus();
}

absl::Status File::Truncate(std::uint64_t size) const {
  return ftruncate(descriptor_, static_cast<off_t>(size)) == 0 ? absl::OkStatus()
                                                               : Failure(path_, "write");
}

absl::Status File::Sync() const {
  return fsync(descriptor_) == 0 ? absl::OkStatus() : Failure(path_, "write");
}

bool File::TryLock() const { return flock(descriptor_, LOCK_EX | LOCK_NB) == 0; }

absl::Status File::Lock() const {
  return flock(descriptor_, LOCK_EX) == 0 ? absl::OkStatus() : Failure(path_, "lock");
}

absl::StatusOr<PendingFile> PendingFile::Create(const std::filesystem::path& path) {
  ASSIGN_OR_RETURN(File file, File::OpenToWrite(path.string() + ".partial"));
  RETURN_IF_ERROR(file.Truncate(0));
  return PendingFile(std::move(file), path);
}

PendingFile::~PendingFile() {
  if (!path_.empty()) unlink(file_.path().c_str());
}

absl::Status PendingFile::Commit() {
  RETURN_IF_ERROR(file_.Sync());
  if (std::rename(file_.path().c_str(), path_.c_str()) != 0) return Failure(path_, "replace");
  path_.clear();
  return absl::OkStatus();
}

absl::Status ReplaceFile(const std::filesystem::path& path,
                         std::initializer_list<std::span<const std::byte>> pieces) {
  ASSIGN_OR_RETURN(PendingFile pending, PendingFile::Create(path));
  std::uint64_t offset = 0;
  for (const std::span<const std::byte> piece : pieces) {
    RETURN_IF_ERROR(pending.file().Write(offset, piece));
    offset += piece.size();
  }
  return pending.Commit();
}

absl::Status OverwriteFile(const std::filesystem::path& path, std::string_view text) {
  // The system would let root write to a read-only file.
  if (struct stat facts{}; stat(path.c_str(), &facts) == 0 && (facts.st_mode & 0222) == 0)
    return Failure(path, "write", EACCES);
  ASSIGN_OR_RETURN(const File file, File::OpenToWrite(path));
  // A first copy after the old text shows that there is room, before any of that is lost.
  const std::uint64_t old_size = file.Size();
  absl::Status status = file.Write(old_size, std::as_bytes(std::span(text)));
  if (status.ok()) status = file.Write(0, std::as_bytes(std::span(text)));
  status.Update(file.Truncate(status.ok() ? text.size() : old_size));
  return status.ok() ? file.Sync() : status;
}

absl::Status CreateFolder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  return error ? Failure(folder, "create the folder", error.value()) : absl::OkStatus();
}

absl::StatusOr<File> ClaimFolder(const std::filesystem::path& folder) {
  RETURN_IF_ERROR(CreateFolder(folder));
  ASSIGN_OR_RETURN(File lock, File::OpenToRead(folder));
  if (!lock.TryLock()) return absl::UnavailableError(folder.string() + " is in use by another run");
  return lock;
}

}  // namespace baghchal
