// The solved game held in memory, for millions of exact values a second.
//
// The files store only every second hand, with the tigers to move. Loading solves the hands
// between, so that a probe searches at most one ply. The whole game takes about 5 GB.
#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/oracle/oracle.h"
#include "engine/solver/links.h"
#include "engine/system/memory.h"
#include "engine/tables/table.h"

namespace baghchal {

class TablesInMemory : public Oracle {
 public:
  // Loads the files from hand 0 up to the first that is missing. `on_progress` gets 0 to 1.
  static absl::StatusOr<TablesInMemory> Load(const std::filesystem::path& folder, BlockedGoats rule,
                                             int threads,
                                             const std::function<void(double)>& on_progress);
  // The memory needed to load the tables.
  static std::uint64_t BytesNeeded(int last_hand, int threads);

  TablesInMemory(TablesInMemory&&) = default;
  TablesInMemory& operator=(TablesInMemory&&) = default;

  int last_hand() const override { return static_cast<int>(layers_.size()) - 1; }
  ExactValue Value(const Position& position) const override;

 private:
  // The positions of one hand with the tigers to move, in the block format of a file.
  struct Layer {
    TableId id;
    std::size_t blocks_per_class;
    LargeBuffer memory;

    std::span<Block> Class(int number) const {
      return memory.As<Block>().subspan(number * blocks_per_class, blocks_per_class);
    }
  };

  explicit TablesInMemory(BlockedGoats rule) : rule_(rule) {}

  ExactValue ValueBeforePlacing(const Position& position) const;
  absl::Status AddEmptyLayer(TableId id);
  absl::Status ReadLayer(const Table& file, int threads);
  absl::Status SolveLayer(const Links& links, const LargeBuffer& scratch, int threads);

  BlockedGoats rule_;
  std::vector<Layer> layers_;  // Indexed by goats in hand.
};

}  // namespace baghchal
