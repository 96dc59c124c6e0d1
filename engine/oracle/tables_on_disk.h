// The solved game, read from its files as it is needed. It takes no time to load and under 1 GB,
// but a value costs more than one from TablesInMemory, since it takes up to three plies of search.
#pragma once

#include <array>
#include <filesystem>
#include <memory>

#include "engine/oracle/block_store.h"
#include "engine/oracle/oracle.h"
#include "engine/tables/table.h"

namespace baghchal {

// It takes no lock, so a forked process can use it whatever its parent's threads were doing.
class TablesOnDisk : public Oracle {
 public:
  // Uses the files from hand 0 up to the first that is missing. With none, last_hand() is -1.
  // Several objects may share a store, under either rule.
  TablesOnDisk(std::filesystem::path folder, BlockedGoats rule,
               std::shared_ptr<BlockStore> store = std::make_shared<BlockStore>());

  int last_hand() const override { return last_hand_; }
  // Throws a Failure if a file that it needs is damaged, or if the system refuses memory.
  ExactValue Value(const Position& position) const override;

 private:
  class PlacementSearch;

  // The positions of one even hand, with the tigers to move.
  struct Layer {
    TableId id;  // As the store has it, which is with results in the placement phase.
    std::uint32_t blocks_per_class;
    mutable Lazy<Table> file;
  };

  SparseBlock BlockOf(int hand, int class_number, std::uint32_t block_in_class) const;
  [[gnu::noinline]] SparseBlock Read(const Layer& layer, std::uint32_t number) const;

  const std::filesystem::path folder_;
  const BlockedGoats rule_;
  const std::shared_ptr<BlockStore> store_;
  std::array<Layer, kFilesPerSet> layers_;
  int last_hand_ = -1;
};

}  // namespace baghchal
