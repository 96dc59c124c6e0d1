// The solved game, read from its files as it is needed. It takes little memory and no time to load,
// but a value costs far more than one from TablesInMemory.
#pragma once

#include <filesystem>
#include <mutex>

#include "engine/oracle/oracle.h"
#include "engine/tables/tablebase.h"
#include "messages/engine.h"

namespace baghchal {

class TablesOnDisk : public Oracle {
 public:
  // Uses the files from hand 0 up to the first that is missing. With none, last_hand() is -1.
  TablesOnDisk(const std::filesystem::path& folder, BlockedGoats rule);

  int last_hand() const override { return last_hand_; }
  // Throws a Failure if a file that it needs is damaged.
  ExactValue Value(const Position& position) const override;

 private:
  void Remember(const absl::Status& fault);

  mutable std::mutex mutex_;
  absl::Status fault_ = msg::unreadable_table();  // Guarded by mutex_.
  const Tablebase tablebase_;
  const BlockedGoats rule_;
  int last_hand_ = -1;
};

}  // namespace baghchal
