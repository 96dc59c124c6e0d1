#include "protocol/os/pipe.h"

#include <windows.h>

#include <atomic>
#include <string>

#include "absl/strings/str_cat.h"
#include "messages/engine.h"
#include "messages/os.h"

namespace baghchal {
namespace {

// Waits for the transfer that has just been asked for, and returns the bytes moved. It returns 0 if
// the time ran out, and nothing if the pipe is closed.
std::optional<DWORD> Finish(HANDLE pipe, bool is_done, OVERLAPPED& transfer, Deadline deadline) {
  if (!is_done && GetLastError() != ERROR_IO_PENDING) return std::nullopt;
  // After a suspension the wait times out too early, so it is repeated.
  while (!is_done && WaitForSingleObject(pipe, MillisecondsUntil(deadline)) == WAIT_TIMEOUT) {
    if (AwakeClock::now() < deadline) continue;
    CancelIo(pipe);
    break;
  }
  DWORD count = 0;
  if (GetOverlappedResult(pipe, &transfer, &count, TRUE)) return count;
  return GetLastError() == ERROR_OPERATION_ABORTED ? std::optional<DWORD>(0) : std::nullopt;
}

}  // namespace

// Only a named pipe can be waited on with a deadline. The child's end behaves as a plain pipe's.
absl::StatusOr<Pipe> Pipe::Open(Direction direction) {
  static std::atomic<int> pipes_made = 0;
  const std::string name =
      absl::StrCat(R"(\\.\pipe\baghchal-)", GetCurrentProcessId(), "-", pipes_made++);
  const bool we_read = direction == Direction::kFromChild;
  constexpr DWORD kBufferBytes = 1 << 16;
  HANDLE own =
      CreateNamedPipeA(name.c_str(),
                       (we_read ? PIPE_ACCESS_INBOUND : PIPE_ACCESS_OUTBOUND) |
                           FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                       PIPE_REJECT_REMOTE_CLIENTS, 1, kBufferBytes, kBufferBytes, 0, nullptr);
  if (own == INVALID_HANDLE_VALUE) return msg::system_error(LastError().message());
  Handle own_end(own);
  const DWORD access =
      we_read ? GENERIC_WRITE | FILE_READ_ATTRIBUTES : GENERIC_READ | FILE_WRITE_ATTRIBUTES;
  HANDLE child = CreateFileA(name.c_str(), access, 0, nullptr, OPEN_EXISTING, 0, nullptr);
  if (child == INVALID_HANDLE_VALUE) return msg::system_error(LastError().message());
  return Pipe(std::move(own_end), Handle(child));
}

absl::StatusOr<std::size_t> Pipe::Read(std::span<char> bytes, Deadline deadline) const {
  if (!own_end_.is_open()) return msg::child_output_closed();
  // A child's empty write also ends a read with no bytes.
  do {
    OVERLAPPED transfer{};
    const bool is_done = ReadFile(own_end_.get(), bytes.data(), bytes.size(), nullptr, &transfer);
    const auto count = Finish(own_end_.get(), is_done, transfer, deadline);
    if (!count) return msg::child_output_closed();
    if (*count > 0) return *count;
  } while (MillisecondsUntil(deadline) > 0);
  return msg::no_answer_in_time();
}

absl::StatusOr<std::size_t> Pipe::Write(std::string_view bytes, Deadline deadline) const {
  if (!own_end_.is_open()) return msg::child_input_closed();
  OVERLAPPED transfer{};
  const bool is_done = WriteFile(own_end_.get(), bytes.data(), bytes.size(), nullptr, &transfer);
  const auto count = Finish(own_end_.get(), is_done, transfer, deadline);
  if (!count) return msg::child_input_closed();
  if (*count == 0) return msg::no_answer_in_time();
  return *count;
}

}  // namespace baghchal
