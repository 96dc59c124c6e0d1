// The exact value of any position, from whichever table files a folder has.
#pragma once

#include <array>
#include <atomic>
#include <filesystem>
#include <functional>
#include <optional>
#include <shared_mutex>

#include "absl/status/status.h"
#include "engine/tables/block_cache.h"
#include "engine/tables/table_file.h"

namespace baghchal {

// Called from whichever thread finds the problem, perhaps from several at once.
struct TablebaseObserver {
  // Once for each file that cannot be used. That file is dropped for good.
  std::function<void(const absl::Status&)> on_fault = [](const absl::Status&) {};
  // Once for each rule whose tables were wanted, if the folder has none.
  std::function<void(BlockedGoats)> on_absence = [](BlockedGoats) {};
};

// One of these serves all the engines and threads of a process, with one cache. It checks every
// file's header at once, but keeps a file open only after a probe has needed it.
class Tablebase {
 public:
  explicit Tablebase(std::filesystem::path folder, TablebaseObserver observer = {});

  const std::filesystem::path& folder() const { return folder_; }
  bool HasFiles(BlockedGoats rule) const;
  // The same as HasFiles, but a lack of files is reported to the observer.
  bool Require(BlockedGoats rule) const;
  // Whether every hand has a file, and none of those has been dropped.
  bool HasWholeGame(BlockedGoats rule) const;

  // Nothing if the position is not covered, or if `give_up`, which is asked before each read from
  // the disk, says so. The distance is known in the sliding phase and wherever the file has it.
  std::optional<ExactValue> Probe(const Position& position, BlockedGoats rule,
                                  const std::function<bool()>& give_up = {}) const;

 private:
  struct Source {
    TableId id{};
    std::atomic<bool> is_usable = false;
    std::optional<TableFile> file;  // Guarded by files_mutex_.
  };
  using SourcesOfRule = std::array<Source, 2 * kFilesPerSet>;  // By hand; distances first.

  std::span<Source> SourcesOfHand(BlockedGoats rule, int in_hand) const {
    return std::span(sources_[static_cast<int>(rule)]).subspan(in_hand / kHandsPerFile * 2, 2);
  }
  Source* SourceFor(const Position& position, BlockedGoats rule) const;
  absl::Status ReadBlock(Source& source, std::uint32_t number, Block& block) const;
  // If the process has no descriptor left, it closes the other files to make room.
  absl::Status OpenAndReadBlock(Source& source, std::uint32_t number, Block& block) const;

  const std::filesystem::path folder_;
  const TablebaseObserver observer_;
  mutable std::array<SourcesOfRule, 2> sources_;
  mutable std::array<std::atomic<bool>, 2> absence_reported_{};
  mutable std::shared_mutex files_mutex_;
  mutable BlockCache cache_;
};

}  // namespace baghchal
