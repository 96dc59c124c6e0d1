// A child process that is spoken to in lines, with a deadline on every wait.
#pragma once

#include <reproc/reproc.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "protocol/formats/text/lines.h"
#include "protocol/formats/text/words.h"
#include "protocol/os/pipe.h"
#include "protocol/os/process_group.h"
#include "tuning/players/process/line_listener.h"

namespace baghchal {

// Splits a command line into words as a shell would, honouring quotes and backslashes. Nothing is
// expanded. On Windows a backslash is a plain letter, as is an apostrophe inside a word, and a
// file's whole name needs no quotes.
absl::StatusOr<std::vector<std::string>> SplitCommand(std::string_view command);

// The child and its descendants are killed when this object is destroyed, or when our process ends
// in any way. Call IgnoreBrokenPipes first.
class Process {
 public:
  enum class Stream : std::uint8_t { kInput, kOutput, kError };
  // Gets each line that is written or read. Those of standard error come from another thread.
  using Observer = std::function<void(Stream, std::string_view line)>;

  // Without an observer, the child shares our standard error. With a `folder` it runs there, and
  // the program is looked for there first.
  static absl::StatusOr<std::unique_ptr<Process>> Start(std::vector<std::string> arguments,
                                                        const Observer& observer = {},
                                                        const std::string& folder = "");

  // These fail with kDeadlineExceeded, or with kUnavailable once the child has closed its end,
  // or with kResourceExhausted if it has written more than kMaxOutput since we last wrote.
  static constexpr std::size_t kMaxOutput = std::size_t{8} << 20;
  absl::Status Write(std::string_view bytes, Deadline deadline);
  absl::StatusOr<InputLine> ReadLine(Deadline deadline);
  // Reads up to the first line whose first word is `word`, and returns that line's words. The words
  // of each line before it go to `on_other`.
  absl::StatusOr<std::vector<std::string>> Await(std::string_view word, Deadline deadline,
                                                 const std::function<void(Words)>& on_other = {});

  // When this returns true, a wait for a line fails with kCancelled, and Drain is cut short.
  void set_should_stop(std::function<bool()> should_stop) { should_stop_ = std::move(should_stop); }

  void CloseInput() { input_.Close(); }
  void CloseOutput() { output_.Close(); }
  // The exit status, or 128 plus the fatal signal. Nothing if the child still runs at the deadline.
  std::optional<int> Wait(Deadline deadline) const;

  // Waits like Wait, and returns whether the child has ended. Meanwhile it reads the child's
  // output, so that a full pipe cannot hold the child up.
  bool Drain(Deadline deadline);

  int id() const { return reproc_pid(child_.get()); }

 private:
  Process(Pipe input, Pipe output, Observer observer)
      : input_(std::move(input)), output_(std::move(output)), observer_(std::move(observer)) {}

  // Its errors do not name the program.
  static absl::StatusOr<std::unique_ptr<Process>> Spawn(const std::vector<std::string>& arguments,
                                                        const Observer& observer,
                                                        const std::string& folder);
  absl::StatusOr<InputLine> NextLine(Deadline deadline);
  absl::StatusOr<std::size_t> ReadUnlessStopped(Deadline deadline);

  // The pipes are ours, since on Windows reproc's would be sockets, which many programs cannot use
  // as standard streams.
  Pipe input_;
  Pipe output_;
  const Observer observer_;
  std::function<bool()> should_stop_;
  std::optional<LineListener> errors_;
  std::unique_ptr<reproc_t, decltype(&reproc_destroy)> child_{reproc_new(), reproc_destroy};
  std::unique_ptr<ProcessGroup> group_;  // Destroyed first: it kills, and then `child_` reaps.
  std::size_t bytes_since_write_ = 0;
  std::string buffer_ = std::string(std::size_t{1} << 14, '\0');
  std::string_view unread_;
  LineSplitter splitter_;
};

}  // namespace baghchal
