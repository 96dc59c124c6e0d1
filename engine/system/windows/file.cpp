#include "engine/system/file.h"

#include <windows.h>

#include <string>

namespace baghchal {
namespace {

OVERLAPPED At(std::uint64_t offset) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  return place;
}

// Repeats a step until it returns true, for up to two seconds. Windows refuses access to a file
// that is being deleted, or that another program such as a virus scanner has open for a moment.
template <typename Step>
bool Retry(Step step) {
  for (int tries = 1; tries < 100; ++tries) {
    if (step()) return true;
    Sleep(20);
  }
  return step();
}

// Windows does not replace a file that is open, even to a reader that allows it to be deleted. It
// does rename such a file, and the reader then keeps the old contents, as on other systems.
bool ReplaceOpenFile(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (GetLastError() != ERROR_ACCESS_DENIED) return false;
  // A missing file has every attribute.
  if (GetFileAttributesW(to.c_str()) & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_READONLY)) {
    SetLastError(ERROR_ACCESS_DENIED);
    return false;
  }
  const std::wstring aside = to.native() + L".replaced-" + std::to_wstring(GetTickCount64());
  if (!MoveFileW(to.c_str(), aside.c_str())) return false;
  if (MoveFileW(from.c_str(), to.c_str())) {
    DeleteFileW(aside.c_str());
    return true;
  }
  const DWORD cause = GetLastError();
  MoveFileW(aside.c_str(), to.c_str());
  SetLastError(cause);
  return false;
}

}  // namespace

std::optional<std::uint64_t> SizeOfFile(NativeHandle file) {
  LARGE_INTEGER size{};
  if (GetFileType(file) != FILE_TYPE_DISK || !GetFileSizeEx(file, &size)) return std::nullopt;
  return size.QuadPart;
}

std::error_code RenameOver(const std::filesystem::path& from, const std::filesystem::path& to) {
  const auto rename = [&] {
    return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING);
  };
  // The second way leaves the name with no file for a moment, so it is the last resort.
  return Retry(rename) || ReplaceOpenFile(from, to) ? std::error_code() : LastError();
}

absl::StatusOr<File> File::Open(const std::filesystem::path& path, bool to_write) {
  // As on other systems, an open file may still be read, written, renamed or removed.
  constexpr DWORD kShared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  HANDLE file = CreateFileW(path.c_str(), GENERIC_READ | (to_write ? GENERIC_WRITE : 0), kShared,
                            nullptr, to_write ? OPEN_ALWAYS : OPEN_EXISTING, 0, nullptr);
  if (file == INVALID_HANDLE_VALUE) return FileError(path, "open");
  return File(path, Handle(file));
}

// Windows cannot lock a folder, so the lock is a file in it that is shared with nobody. The system
// deletes it when the process ends.
absl::StatusOr<std::optional<File>> File::TryToLock(const std::filesystem::path& folder) {
  const std::filesystem::path path = folder / ".lock";
  HANDLE lock = INVALID_HANDLE_VALUE;
  Retry([&] {
    lock = CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_ALWAYS,
                       FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    return lock != INVALID_HANDLE_VALUE || GetLastError() != ERROR_ACCESS_DENIED;
  });
  if (lock != INVALID_HANDLE_VALUE) return std::optional(File(folder, Handle(lock)));
  if (GetLastError() == ERROR_SHARING_VIOLATION) return std::optional<File>();
  return FileError(folder, "lock");
}

std::int64_t File::ReadPart(std::uint64_t offset, std::span<std::byte> bytes) const {
  OVERLAPPED place = At(offset);
  DWORD count = 0;
  if (ReadFile(handle_.get(), bytes.data(), bytes.size(), &count, &place)) return count;
  return GetLastError() == ERROR_HANDLE_EOF ? 0 : -1;
}

std::int64_t File::WritePart(std::uint64_t offset, std::span<const std::byte> bytes) const {
  OVERLAPPED place = At(offset);
  DWORD count = 0;
  if (WriteFile(handle_.get(), bytes.data(), bytes.size(), &count, &place)) return count;
  return -1;
}

absl::Status File::Truncate(std::uint64_t size) const {
  FILE_END_OF_FILE_INFO end{};
  end.EndOfFile.QuadPart = static_cast<LONGLONG>(size);
  return SetFileInformationByHandle(handle_.get(), FileEndOfFileInfo, &end, sizeof end)
             ? absl::OkStatus()
             : FileError(path_, "write");
}

absl::Status File::Sync() const {
  return FlushFileBuffers(handle_.get()) ? absl::OkStatus() : FileError(path_, "write");
}

}  // namespace baghchal
