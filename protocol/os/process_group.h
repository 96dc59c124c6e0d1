// A child process and its descendants. They are killed when this object is destroyed, or when this
// process ends for any reason.
#pragma once

#include <memory>
#include <optional>

#include "absl/status/statusor.h"

namespace baghchal {

class ProcessGroup {
 public:
  // On Windows a child runs for a moment before it joins its group, and may start another process
  // then. This makes every descendant end with us, so a library must leave it to the program.
  static void HoldAllDescendants();
  // Set it while this thread opens a child's pipes, starts the child and calls LedBy.
  static void SetStarting(bool is_starting);

  // Takes charge of a child that has just started. An error has only the system's message.
  static absl::StatusOr<std::unique_ptr<ProcessGroup>> LedBy(int child_id);
  virtual ~ProcessGroup() = default;

  // The child's exit status, or 128 plus its fatal signal. Nothing while it runs.
  virtual std::optional<int> ExitStatus() const = 0;
};

}  // namespace baghchal
