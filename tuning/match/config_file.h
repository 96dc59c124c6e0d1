// The file of --config. Each line is a flag of the command line, whose dashes may be left out.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"

namespace baghchal {

struct ConfigLine {
  std::int64_t number;
  std::vector<std::string> words;  // As on the command line.
};

// Leaves out blank lines and comments.
absl::StatusOr<std::vector<ConfigLine>> ReadConfig(const std::string& path);

// Notices when a file is saved.
class FileWatch {
 public:
  // With no path, or that of a pipe, it never notices anything.
  explicit FileWatch(std::optional<std::string> path) : path_(std::move(path)) {}

  // True once for each change. It waits for two calls that see the same, since an editor may still
  // be writing at the first.
  bool HasChanged();

 private:
  using Stamp = std::optional<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;
  Stamp Look() const;

  const std::optional<std::string> path_;
  Stamp known_ = Look();
  Stamp last_seen_ = known_;
};

}  // namespace baghchal
