#include "tuning/process/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <thread>
#include <utility>

#include "absl/strings/ascii.h"
#include "engine/system/status_macros.h"

namespace baghchal {
namespace {

void Close(int& descriptor) {
  if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

struct Pipe {
  Pipe() {
    std::array<int, 2> ends = {-1, -1};
    if (pipe2(ends.data(), O_CLOEXEC) == 0)
      std::tie(read_end, write_end) = std::pair(ends[0], ends[1]);
  }
  ~Pipe() {
    Close(read_end);
    Close(write_end);
  }

  int read_end = -1;
  int write_end = -1;
};

// Has the kernel kill the caller's process group when the pipe's other end closes. Nothing is ever
// written to it, so that is the only event, and it comes even if the parent dies by kill -9.
void HoldLifeline(int read_end) {
  fcntl(read_end, F_SETFD, 0);
  fcntl(read_end, F_SETOWN, -getpid());
  fcntl(read_end, F_SETSIG, SIGKILL);
  fcntl(read_end, F_SETFL, O_ASYNC);
}

// Runs in the child, where only async-signal-safe calls are allowed. Returns errno on failure.
int BecomeProgram(char* const* arguments, const Pipe& input, const Pipe& output,
                  const Pipe& lifeline, Process::Errors errors) {
  setpgid(0, 0);
  HoldLifeline(lifeline.read_end);
  if (errors == Process::Errors::kDiscard)
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
  std::signal(SIGPIPE, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  dup2(input.read_end, STDIN_FILENO);
  dup2(output.write_end, STDOUT_FILENO);
  // If ours were closed, a pipe may have had that number already, and dup2 did nothing.
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO}) fcntl(descriptor, F_SETFD, 0);
  execvp(arguments[0], arguments);
  return errno;
}

absl::Status AwaitEvent(int descriptor, std::int16_t event, Deadline deadline) {
  while (true) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    // Poll once more after the deadline, in case it was this process that was delayed.
    pollfd request = {.fd = descriptor, .events = event};
    if (poll(&request, 1, static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, 60'000))) > 0)
      return absl::OkStatus();
    if (left.count() <= 0) return absl::DeadlineExceededError("no answer in time");
  }
}

}  // namespace

absl::StatusOr<std::vector<std::string>> SplitCommand(std::string_view command) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = '\0';
  for (std::size_t i = 0; i < command.size(); ++i) {
    const char letter = command[i];
    if (quote == '\0' && absl::ascii_isspace(letter)) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (letter == '\\' && quote != '\'' && i + 1 < command.size()) {
      words.back() += command[++i];
    } else if (quote == '\0' ? letter == '"' || letter == '\'' : letter == quote) {
      quote = quote == '\0' ? letter : '\0';
    } else {
      words.back() += letter;
    }
  }
  if (quote != '\0') return Refuse("a quote is not closed in ", Quoted(command));
  if (words.empty()) return Refuse("the command is empty");
  return words;
}

absl::StatusOr<std::unique_ptr<Process>> Process::Start(const std::vector<std::string>& arguments,
                                                        Errors errors) {
  std::vector<char*> pointers(arguments.size() + 1);
  std::ranges::transform(arguments, pointers.begin(),
                         [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  const auto cannot_start = [&](int error, absl::StatusCode code = absl::StatusCode::kInternal) {
    return absl::Status(code,
                        "cannot start " + Quoted(arguments.front()) + ": " + std::strerror(error));
  };
  Pipe input;
  Pipe output;
  Pipe lifeline;
  Pipe failure;  // Closed by a successful exec; otherwise it carries errno.
  if (std::min({input.read_end, output.read_end, lifeline.read_end, failure.read_end}) < 0)
    return cannot_start(errno);

  const pid_t id = fork();
  if (id < 0) return cannot_start(errno);
  if (id == 0) {
    const int error = BecomeProgram(pointers.data(), input, output, lifeline, errors);
    _exit(write(failure.write_end, &error, sizeof error) > 0 ? 127 : 126);
  }
  fcntl(input.write_end, F_SETFL, O_NONBLOCK);
  std::unique_ptr<Process> process(new Process(id, std::exchange(input.write_end, -1),
                                               std::exchange(output.read_end, -1),
                                               std::exchange(lifeline.write_end, -1)));
  Close(failure.write_end);
  int error = 0;
  if (read(failure.read_end, &error, sizeof error) > 0)
    return cannot_start(error, absl::StatusCode::kInvalidArgument);
  return process;
}

Process::~Process() {
  kill(-id_, SIGKILL);
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
  CloseInput();
  CloseOutput();
  Close(lifeline_);
}

absl::Status Process::Write(std::string_view bytes, Deadline deadline) {
  bytes_since_write_ = 0;
  while (!bytes.empty()) {
    const ssize_t count = write(input_, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(count);
    } else if (errno == EAGAIN || errno == EINTR) {
      RETURN_IF_ERROR(AwaitEvent(input_, POLLOUT, deadline));
    } else {
      return absl::UnavailableError("its input is closed");
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<InputLine> Process::ReadLine(Deadline deadline) {
  while (true) {
    if (std::optional<InputLine> line = splitter_.Take(unread_)) return *std::move(line);
    if (bytes_since_write_ > kMaxOutput)
      return absl::ResourceExhaustedError("it wrote more than 8 MiB");
    RETURN_IF_ERROR(AwaitEvent(output_, POLLIN, deadline));
    const ssize_t count = read(output_, buffer_.data(), buffer_.size());
    if (count > 0) {
      bytes_since_write_ += count;
      unread_ = std::string_view(buffer_).substr(0, count);
    } else if (count == 0 || errno != EINTR) {
      if (std::optional<InputLine> line = splitter_.Finish()) return *std::move(line);
      return absl::UnavailableError("its output is closed");
    }
  }
}

absl::StatusOr<std::vector<std::string>> Process::Await(
    std::string_view word, Deadline deadline, const std::function<void(Words)>& on_other) {
  while (true) {
    ASSIGN_OR_RETURN(const InputLine line, ReadLine(deadline));
    std::vector<std::string> words = SplitWords(line.text);
    if (words.empty()) continue;
    if (words.front() == word) return words;
    if (on_other) on_other(words);
  }
}

void Process::CloseInput() { Close(input_); }
void Process::CloseOutput() { Close(output_); }

// The child is not reaped here, so that its id cannot be reused before the destructor's kill.
std::optional<int> Process::Wait(Deadline deadline) const {
  while (true) {
    siginfo_t ending{};
    waitid(P_PID, id_, &ending, WEXITED | WNOHANG | WNOWAIT);
    if (ending.si_pid != 0) return ending.si_status + (ending.si_code == CLD_EXITED ? 0 : 128);
    if (std::chrono::steady_clock::now() >= deadline) return std::nullopt;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

}  // namespace baghchal
