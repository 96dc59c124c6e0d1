// A child process that is spoken to in lines, with a deadline on every wait.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "protocol/text/lines.h"
#include "protocol/text/words.h"

namespace baghchal {

using Deadline = std::chrono::steady_clock::time_point;

inline Deadline In(std::chrono::steady_clock::duration wait) {
  return std::chrono::steady_clock::now() + wait;
}

// Splits a command line into words as a shell would, honouring quotes and backslashes. Nothing is
// expanded.
absl::StatusOr<std::vector<std::string>> SplitCommand(std::string_view command);

// The child leads a process group of its own, which is killed when this object goes, or when our
// process ends in any way at all. Call IgnoreBrokenPipes first.
class Process {
 public:
  // What becomes of the child's standard error.
  enum class Errors : std::uint8_t { kShow, kDiscard };

  // Fails if the program cannot be run, or with kInternal if we are out of descriptors or
  // processes.
  static absl::StatusOr<std::unique_ptr<Process>> Start(const std::vector<std::string>& arguments,
                                                        Errors errors = Errors::kShow);
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  // These fail with kDeadlineExceeded, or with kUnavailable once the child has closed its end,
  // or with kResourceExhausted if it has written more than kMaxOutput since we last wrote.
  static constexpr std::size_t kMaxOutput = std::size_t{8} << 20;
  absl::Status Write(std::string_view bytes, Deadline deadline);
  absl::StatusOr<InputLine> ReadLine(Deadline deadline);
  // Reads up to the first line whose first word is `word`, and returns that line's words. The words
  // of each line before it go to `on_other`.
  absl::StatusOr<std::vector<std::string>> Await(std::string_view word, Deadline deadline,
                                                 const std::function<void(Words)>& on_other = {});

  void CloseInput();
  void CloseOutput();
  // The exit status, or 128 plus the fatal signal. Nothing if the child still runs at the deadline.
  std::optional<int> Wait(Deadline deadline) const;

  pid_t id() const { return id_; }

 private:
  Process(pid_t id, int input, int output, int lifeline)
      : id_(id), input_(input), output_(output), lifeline_(lifeline) {}

  const pid_t id_;
  int input_;     // The child's standard input.
  int output_;    // The child's standard output.
  int lifeline_;  // Closing it kills the child's group.
  std::size_t bytes_since_write_ = 0;
  std::string buffer_ = std::string(std::size_t{1} << 14, '\0');
  std::string_view unread_;
  LineSplitter splitter_;
};

}  // namespace baghchal
