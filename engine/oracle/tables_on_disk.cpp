#include "engine/oracle/tables_on_disk.h"

#include "engine/system/exceptions.h"
#include "engine/tables/table.h"

namespace baghchal {

TablesOnDisk::TablesOnDisk(const std::filesystem::path& folder, BlockedGoats rule)
    : tablebase_(folder, {.on_fault = std::bind_front(&TablesOnDisk::Remember, this)}),
      rule_(rule) {
  int next_hand = 0;
  for (const TableId id : FindTables(folder, rule)) {
    if (id.in_hand != next_hand) continue;
    last_hand_ = next_hand;
    next_hand += kHandsPerFile;
  }
}

ExactValue TablesOnDisk::Value(const Position& position) const {
  if (const std::optional<ExactValue> value = tablebase_.Probe(position, rule_)) return *value;
  const std::lock_guard lock(mutex_);
  throw Failure(fault_);
}

void TablesOnDisk::Remember(const absl::Status& fault) {
  const std::lock_guard lock(mutex_);
  fault_ = fault;
}

}  // namespace baghchal
