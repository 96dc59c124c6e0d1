#include "protocol/io/output.h"

#include <poll.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <mutex>
#include <string_view>

#include "protocol/text/words.h"

namespace baghchal {
namespace {

std::atomic<int> output_error = 0;

// Returns 0, or the errno of the failure.
int WriteWhole(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno == EAGAIN) {
      pollfd output = {.fd = descriptor, .events = POLLOUT};
      poll(&output, 1, -1);
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

// Erases the status line, if one is shown, and then writes.
int Write(int descriptor, std::string_view bytes, bool is_status = false) {
  static std::mutex one_writer;
  static bool status_is_shown = false;
  const std::lock_guard lock(one_writer);
  if (status_is_shown) WriteWhole(STDERR_FILENO, "\r\x1b[K");
  status_is_shown = is_status;
  return WriteWhole(descriptor, bytes);
}

}  // namespace

void Print(const std::string& text) {
  if (output_error != 0) return;
  if (const int error = Write(STDOUT_FILENO, text); error != 0) output_error = error;
}

int OutputError() { return output_error; }

void PrintNote(const std::string& text) { Write(STDERR_FILENO, text + '\n'); }

ExitStatus PrintError(const absl::Status& error, ExitStatus exit_status) {
  PrintNote("error: " + MessageOf(error));
  return exit_status;
}

void ShowStatus(const std::string& text) { Write(STDERR_FILENO, text, !text.empty()); }

void IgnoreBrokenPipes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace baghchal
