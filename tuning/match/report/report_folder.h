// The folder that a report is written in.
#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <string>

#include "absl/container/flat_hash_map.h"
#include "engine/system/file.h"

namespace baghchal {

// The pages in these subfolders are named by numbers, such as games/1-25.html.
inline constexpr const char* kGamePages = "games/";
inline constexpr const char* kEnginePages = "engines/";
inline constexpr const char* kListPages = "lists/";

class ReportFolder {
 public:
  // Locks the folder. So that no one's files are replaced, it must be new, have only hidden files,
  // or hold an earlier report.
  static absl::StatusOr<ReportFolder> Claim(const std::filesystem::path& folder);

  // A browser sees the old file or the new one, never a part. Several threads may write at once.
  absl::Status Write(const std::string& name, const std::string& text);
  // Removes the pages of an earlier report that this one has not written.
  void RemoveStalePages() const;

  const std::filesystem::path& path() const { return lock_.path(); }

 private:
  explicit ReportFolder(File lock) : lock_(std::move(lock)) {}

  File lock_;
  std::unique_ptr<std::mutex> mutex_ = std::make_unique<std::mutex>();
  absl::flat_hash_map<std::string, std::size_t> hashes_;  // Of what was written, by name.
};

}  // namespace baghchal
