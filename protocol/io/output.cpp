#include "protocol/io/output.h"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <mutex>
#include <new>
#include <string_view>
#include <system_error>

#include "protocol/text/words.h"

namespace baghchal {
namespace {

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

// Whatever is written first takes the status line away.
int Write(int descriptor, std::string_view bytes, bool is_status = false) {
  static std::mutex one_writer;
  static bool status_is_shown = false;
  const std::lock_guard lock(one_writer);
  if (status_is_shown) WriteWhole(STDERR_FILENO, "\r\x1b[K");
  status_is_shown = is_status;
  return WriteWhole(descriptor, bytes);
}

// Allocates nothing.
[[noreturn]] void EndOnUncaughtException() {
  try {
    if (std::current_exception()) throw;
  } catch (const std::bad_alloc&) {
    Write(STDERR_FILENO, "error: the system has no more memory for this program\n");
    std::_Exit(kExitRefused);
  } catch (const std::exception& error) {
    const auto* failure = dynamic_cast<const std::system_error*>(&error);
    if (failure != nullptr && failure->code() == std::errc::resource_unavailable_try_again) {
      Write(STDERR_FILENO, "error: the system has no more threads, or memory for them\n");
      std::_Exit(kExitRefused);
    }
    for (const char* text : {"internal error: ", error.what(), "\n"}) Write(STDERR_FILENO, text);
  }
  std::abort();
}

}  // namespace

void PrintLine(std::string text) {
  const int error = Write(STDOUT_FILENO, text += '\n');
  if (error == 0) return;
  if (error == EPIPE) std::_Exit(kExitDone);
  std::_Exit(PrintError(Refuse("cannot write the output: ", std::strerror(error))));
}

void PrintNote(std::string text) { Write(STDERR_FILENO, text += '\n'); }

void PrintPrompt(const std::string& text) { Write(STDOUT_FILENO, text); }

void ShowStatus(const std::string& text) { Write(STDERR_FILENO, text, !text.empty()); }

ExitStatus PrintError(const absl::Status& error) {
  PrintNote("error: " + MessageOf(error));
  return kExitRefused;
}

void IgnoreBrokenPipes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void ExplainExhaustion() { std::set_terminate(EndOnUncaughtException); }

}  // namespace baghchal
