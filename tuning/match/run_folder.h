// The folder that a run keeps its games in, and what the user is told about resuming it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "absl/status/statusor.h"

namespace baghchal {

class RunFolder {
 public:
  // If the user has named no folder, this makes a temporary one and says so.
  static absl::StatusOr<RunFolder> Choose(const std::optional<std::string>& named);

  const std::string& path() const { return path_; }
  // `cause`, with how to go on from the games that are saved.
  absl::Status StoppedBy(const absl::Status& cause, std::int64_t games) const;
  // Says how to go on, and ends the program by the signal that it has had.
  void EndBySignal() const;

 private:
  std::string CommandToResume() const;

  std::string path_;
  bool is_temporary_ = false;
};

}  // namespace baghchal
