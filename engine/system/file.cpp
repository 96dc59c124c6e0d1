#include "engine/system/file.h"

#include <algorithm>

#include "engine/system/status_macros.h"
#include "messages/engine.h"

namespace baghchal {
namespace {

// Every system can read or write this much in one call.
constexpr std::size_t kMaxPartBytes = std::size_t{1} << 30;

}  // namespace

absl::Status FileError(const std::filesystem::path& path, const char* action,
                       std::error_code cause) {
  const auto make = [&](const auto& message) {
    return message(path.string(), action, cause.message());
  };
  if (cause == std::errc::no_such_file_or_directory || cause == std::errc::not_a_directory)
    return make(msg::file_not_found);
  if (cause == std::errc::too_many_files_open || cause == std::errc::too_many_files_open_in_system)
    return make(msg::too_many_open_files);
  return make(msg::file_error);
}

std::uint64_t File::Size() const { return SizeOfFile(handle_.get()).value_or(0); }

absl::Status File::CheckSize(std::uint64_t expected) const {
  const std::uint64_t size = Size();
  if (size == expected) return absl::OkStatus();
  return (size < expected ? msg::file_too_short : msg::file_too_long)(path_.string(), size,
                                                                      expected);
}

absl::Status File::Read(std::uint64_t offset, std::span<std::byte> bytes) const {
  while (!bytes.empty()) {
    const std::int64_t count = ReadPart(offset, bytes.first(std::min(bytes.size(), kMaxPartBytes)));
    if (count == 0) return msg::file_truncated(path_.string());
    if (count < 0) return FileError(path_, "read");
    bytes = bytes.subspan(count);
    offset += count;
  }
  return absl::OkStatus();
}

absl::Status File::Write(std::uint64_t offset, std::span<const std::byte> bytes) const {
  while (!bytes.empty()) {
    const std::int64_t count =
        WritePart(offset, bytes.first(std::min(bytes.size(), kMaxPartBytes)));
    if (count < 0) return FileError(path_, "write");
    bytes = bytes.subspan(count);
    offset += count;
  }
  return absl::OkStatus();
}

absl::StatusOr<File> File::ClaimFolder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) return FileError(folder, "create the folder", error);
  ASSIGN_OR_RETURN(std::optional<File> lock, TryToLock(folder));
  if (!lock) return msg::folder_in_use(folder.string());
  return *std::move(lock);
}

absl::StatusOr<PendingFile> PendingFile::Create(const std::filesystem::path& path) {
  ASSIGN_OR_RETURN(File file, File::OpenToWrite(path.string() + ".partial"));
  RETURN_IF_ERROR(file.Truncate(0));
  return PendingFile(std::move(file), path);
}

PendingFile::~PendingFile() {
  if (std::error_code ignored; !path_.empty()) std::filesystem::remove(file_.path(), ignored);
}

absl::Status PendingFile::Commit() {
  RETURN_IF_ERROR(file_.Sync());
  if (const std::error_code error = RenameOver(file_.path(), path_))
    return FileError(path_, "replace", error);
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
  // Respect a read-only file even as root. A missing file reports every permission, so it passes.
  using std::filesystem::perms;
  constexpr perms kAnyWrite = perms::owner_write | perms::group_write | perms::others_write;
  std::error_code ignored;
  if ((std::filesystem::status(path, ignored).permissions() & kAnyWrite) == perms::none)
    return FileError(path, "write", std::make_error_code(std::errc::permission_denied));
  ASSIGN_OR_RETURN(const File file, File::OpenToWrite(path));
  // First append the text, to prove that the disk has room before the old text is overwritten.
  const std::uint64_t old_size = file.Size();
  absl::Status status = file.Write(old_size, std::as_bytes(std::span(text)));
  if (status.ok()) status = file.Write(0, std::as_bytes(std::span(text)));
  status.Update(file.Truncate(status.ok() ? text.size() : old_size));
  return status.ok() ? file.Sync() : status;
}

}  // namespace baghchal
