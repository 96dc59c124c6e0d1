// The exact value of any position, from whichever files of one rule a folder has.
#pragma once

#include <array>
#include <atomic>
#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <vector>

#include "absl/status/status.h"
#include "engine/tables/block_cache.h"
#include "engine/tables/table_file.h"

namespace baghchal {

// $BAGHCHAL_TABLES, or else baghchal/tables in the user's data folder.
std::filesystem::path DefaultTableFolder();

// Safe to share between threads. A file that proves unsound is dropped for good.
class Tablebase {
 public:
  Tablebase(const std::filesystem::path& folder, BlockedGoats rule);

  BlockedGoats rule() const { return rule_; }
  bool IsEmpty() const;
  bool Covers(const Position& position) const { return FileFor(position) != nullptr; }

  // Nothing if the position is not covered, or if `give_up`, which is asked before each read from
  // the disk, says so. The distance is known in the sliding phase and wherever the file has it.
  std::optional<TableValue> Probe(const Position& position,
                                  const std::function<bool()>& give_up = {}) const;

  // The reason for each file that was dropped since the last call.
  std::vector<absl::Status> TakeFaults() const;

 private:
  struct Source {
    std::optional<TableFile> file;
    mutable std::atomic<bool> sound = false;
  };

  const Source* FileFor(const Position& position) const;
  void AddFault(const absl::Status& fault) const;

  const BlockedGoats rule_;
  std::array<std::array<Source, 2>, kFilesPerSet> sources_;  // By hand; distances, then results.
  mutable BlockCache cache_;
  mutable std::mutex faults_mutex_;
  mutable std::vector<absl::Status> faults_;
};

}  // namespace baghchal
