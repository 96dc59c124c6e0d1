#include "protocol/io/output.h"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <mutex>
#include <string_view>

#include "protocol/io/words.h"

namespace baghchal {
namespace {

// Returns 0, or the errno of the failure.
int WriteWhole(int descriptor, std::string_view bytes) {
  static std::mutex one_writer;
  const std::lock_guard lock(one_writer);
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

}  // namespace

void PrintLine(std::string text) {
  const int error = WriteWhole(STDOUT_FILENO, text += '\n');
  if (error == 0) return;
  if (error == EPIPE) std::_Exit(kExitDone);
  std::_Exit(PrintError(Refuse("cannot write the output: ", std::strerror(error))));
}

void PrintNote(std::string text) { PrintRaw(text += '\n'); }

void PrintRaw(const std::string& text) { WriteWhole(STDERR_FILENO, text); }

ExitStatus PrintError(const absl::Status& error) {
  PrintNote("error: " + MessageOf(error));
  return kExitRefused;
}

void IgnoreBrokenPipes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace baghchal
