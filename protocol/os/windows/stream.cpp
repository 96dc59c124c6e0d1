#include "protocol/os/stream.h"

#include <windows.h>

#include <array>

#include "messages/engine.h"

namespace baghchal {
namespace {

// A console's wide functions work whatever its code page, so that need not be changed.
std::string_view ReadFromConsole(HANDLE console, std::string& buffer) {
  constexpr wchar_t kControlZ = 0x1a;  // How Windows users end their input.
  std::array<wchar_t, 4096> text;
  DWORD length = 0;
  if (!ReadConsoleW(console, text.data(), text.size(), &length, nullptr) || length == 0 ||
      text[0] == kControlZ)
    return {};
  const int size = WideCharToMultiByte(CP_UTF8, 0, text.data(), length, buffer.data(),
                                       buffer.size(), nullptr, nullptr);
  return std::string_view(buffer).substr(0, size);
}

std::error_code WriteToConsole(HANDLE console, std::string_view bytes) {
  // The progress bar erases its line with an escape sequence.
  if (DWORD mode = 0; GetConsoleMode(console, &mode))
    SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  std::wstring text(bytes.size(), L'\0');
  const int length =
      MultiByteToWideChar(CP_UTF8, 0, bytes.data(), bytes.size(), text.data(), text.size());
  DWORD written = 0;
  return WriteConsoleW(console, text.data(), length, &written, nullptr) ? std::error_code()
                                                                        : LastError();
}

}  // namespace

NativeHandle StandardInput() { return GetStdHandle(STD_INPUT_HANDLE); }
NativeHandle StandardOutput() { return GetStdHandle(STD_OUTPUT_HANDLE); }
NativeHandle StandardError() { return GetStdHandle(STD_ERROR_HANDLE); }

void ReserveStandardStreams() {}  // Windows gives no file the handle of a missing stream.

absl::StatusOr<Handle> OpenStream(const std::filesystem::path& path) {
  // Windows would only say that access is denied.
  if (std::error_code ignored; is_directory(path, ignored))
    return msg::system_error(std::make_error_code(std::errc::is_a_directory).message());
  HANDLE file = CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                            OPEN_EXISTING, 0, nullptr);
  if (file == INVALID_HANDLE_VALUE) return msg::system_error(LastError().message());
  return Handle(file);
}

bool IsTerminal(NativeHandle stream) {
  DWORD mode = 0;
  return GetFileType(stream) == FILE_TYPE_CHAR && GetConsoleMode(stream, &mode);
}

absl::StatusOr<std::string_view> ReadSome(NativeHandle stream, std::string& buffer) {
  buffer.resize(1 << 14);
  if (IsTerminal(stream)) return ReadFromConsole(stream, buffer);
  DWORD count = 0;
  if (ReadFile(stream, buffer.data(), buffer.size(), &count, nullptr))
    return std::string_view(buffer).substr(0, count);
  if (GetLastError() == ERROR_BROKEN_PIPE) return std::string_view();
  return msg::system_error(LastError().message());
}

std::error_code WriteAll(NativeHandle stream, std::string_view bytes) {
  if (IsTerminal(stream)) return WriteToConsole(stream, bytes);
  for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
    if (WriteFile(stream, bytes.data(), bytes.size(), &count, nullptr)) continue;
    const DWORD error = GetLastError();
    const bool is_closed =
        error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE || error == ERROR_PIPE_NOT_CONNECTED;
    return is_closed ? std::make_error_code(std::errc::broken_pipe) : LastError();
  }
  return {};
}

}  // namespace baghchal
