#include "protocol/os/stream.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "messages/engine.h"

namespace baghchal {
namespace {

void Await(int descriptor, std::int16_t event) {
  pollfd request = {.fd = descriptor, .events = event};
  poll(&request, 1, /*timeout=*/-1);
}

}  // namespace

NativeHandle StandardInput() { return STDIN_FILENO; }
NativeHandle StandardOutput() { return STDOUT_FILENO; }
NativeHandle StandardError() { return STDERR_FILENO; }

// The placeholder is the wrong end of a pipe, so that using it fails as a closed stream would.
void ReserveStandardStreams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    std::array<int, 2> ends{};
    if (fcntl(stream, F_GETFD) >= 0 || pipe(ends.data()) != 0) continue;
    dup2(ends[stream == STDIN_FILENO ? 1 : 0], stream);
    for (const int end : ends) {
      if (end != stream) close(end);
    }
  }
}

absl::StatusOr<Handle> OpenStream(const std::filesystem::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return msg::system_error(LastError().message());
  return Handle(descriptor);
}

bool IsTerminal(NativeHandle stream) { return isatty(stream) != 0; }

absl::StatusOr<std::string_view> ReadSome(NativeHandle stream, std::string& buffer) {
  buffer.resize(1 << 14);
  while (true) {
    const ssize_t count = read(stream, buffer.data(), buffer.size());
    if (count >= 0) return std::string_view(buffer.data(), count);
    if (errno != EAGAIN && errno != EINTR) return msg::system_error(LastError().message());
    if (errno == EAGAIN) Await(stream, POLLIN);
  }
}

std::error_code WriteAll(NativeHandle stream, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(stream, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno == EAGAIN) {
      Await(stream, POLLOUT);
    } else if (errno != EINTR) {
      return LastError();
    }
  }
  return {};
}

}  // namespace baghchal
