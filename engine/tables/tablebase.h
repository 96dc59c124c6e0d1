// The exact value of any position, from whichever table files a folder has.
#pragma once

#include <array>
#include <atomic>
#include <filesystem>
#include <functional>
#include <optional>
#include <shared_mutex>
#include <vector>

#include "absl/status/status.h"
#include "engine/tables/block_cache.h"
#include "engine/tables/differences.h"
#include "engine/tables/fetched_blocks.h"
#include "engine/tables/table_file.h"

namespace baghchal {

// These are called on the thread that finds the problem, perhaps on several at once.
struct TablebaseObserver {
  // Called once for each file that is unusable. The file is never read again.
  std::function<void(const absl::Status&)> on_fault = [](const absl::Status&) {};
  // Called once for each rule whose tables were required but are not in the folder.
  std::function<void(BlockedGoats)> on_absence = [](BlockedGoats) {};
};

// All the engines and threads of a process can share one Tablebase and its cache. It checks every
// table's header and reads the differences when it is created, but keeps a table open only once a
// probe has needed it.
class Tablebase {
 public:
  // `fetched` stands in for the files that the folder lacks.
  explicit Tablebase(std::filesystem::path folder, TablebaseObserver observer = {},
                     std::shared_ptr<const FetchedBlocks> fetched = nullptr);

  const std::filesystem::path& folder() const { return folder_; }
  bool HasFiles(BlockedGoats rule) const;
  // The same as HasFiles, but a lack of files is reported to the observer.
  bool Require(BlockedGoats rule) const;
  // Whether every hand has a file, and none of those has been dropped.
  bool HasWholeGame(BlockedGoats rule) const;

  // Returns nothing if no file covers the position, or if `give_up` returns true before a read from
  // the disk. The distance is known in the sliding phase, and wherever the file has distances.
  std::optional<ExactValue> Probe(const Position& position, BlockedGoats rule,
                                  const std::function<bool()>& give_up = {}) const;
  bool HasDistance(const Position& position, BlockedGoats rule) const {
    return RouteFor(position, rule).HasDistances();
  }

  // Whether any hand's values come from fetched blocks.
  bool Fetches(BlockedGoats rule) const;
  // Whether the position's value comes from fetched blocks, and so may not be known yet.
  bool IsFetched(const Position& position, BlockedGoats rule) const;
  // Like Probe, but it also says what the blocks so far show of a value that they leave open.
  ValueBounds Bounds(const Position& position, BlockedGoats rule) const;
  // The block that holds this very position, if there is one and it has yet to be fetched.
  std::optional<BlockId> MissingBlock(const Position& position, BlockedGoats rule) const;

 private:
  struct Source {
    TableId id{};
    std::atomic<bool> is_usable = false;
    bool is_fetched = false;
    std::optional<TableFile> file;  // Guarded by files_mutex_.
  };
  using SourcesOfRule = std::array<Source, 2 * kFilesPerSet>;  // By hand; distances first.

  // Where a hand's values come from under one rule.
  struct Route {
    Source* source = nullptr;
    const Differences* differences = nullptr;  // Applied to each value, if the source is for draw.

    bool IsFetched() const { return source != nullptr && source->is_fetched; }
    ExactValue Amend(int in_hand, TableIndex::Location at, ExactValue value) const {
      return differences != nullptr ? differences->Apply(in_hand, at, value) : value;
    }
    bool HasDistances() const {
      return source != nullptr && source->id.detail == Detail::kDistances &&
             (differences == nullptr || differences->HasDistances(source->id.in_hand));
    }
  };

  std::span<Source> SourcesOfHand(BlockedGoats rule, int in_hand) const {
    return std::span(sources_[static_cast<int>(rule)]).subspan(in_hand / kHandsPerFile * 2, 2);
  }
  Source& SourceOf(TableId id) const {
    return SourcesOfHand(id.rule, id.in_hand)[id.detail == Detail::kDistances ? 0 : 1];
  }
  Source* SourceFor(BlockedGoats rule, int in_hand) const;
  Route RouteFor(BlockedGoats rule, int in_hand) const;
  Route RouteFor(const Position& position, BlockedGoats rule) const;
  // The least that the goats have, after a tiger's slide from a stored position.
  Outcome BoundByParents(const Position& position, BlockedGoats rule) const;
  absl::Status ReadBlock(Source& source, std::uint32_t number, Block& block) const;
  // If the process has no descriptor left, it closes the other files to make room.
  absl::Status OpenAndReadBlock(Source& source, std::uint32_t number, Block& block) const;

  const std::filesystem::path folder_;
  const TablebaseObserver observer_;
  const std::shared_ptr<const FetchedBlocks> fetched_;
  mutable std::array<SourcesOfRule, 2> sources_;
  std::vector<Differences> differences_;  // Distances first.
  mutable std::array<std::atomic<bool>, 2> absence_reported_{};
  mutable std::shared_mutex files_mutex_;
  mutable BlockCache cache_;
};

}  // namespace baghchal
