// Real tables for tests: the sliding phase and the first placement file, with their differences.
#pragma once

#include <string>

#include "engine/solver/solve.h"
#include "engine/tables/tablebase.h"
#include "tests/support/files.h"

namespace baghchal {

inline constexpr int kLastTestedHand = 2;
inline const TableId kTestedDifferences(BlockedGoats::kLoss, Detail::kResults, kLastTestedHand);

// Solved once for each run of the tests, in a few seconds. $BAGHCHAL_TEST_TABLES may name a folder
// to keep them in between runs.
const std::string& TestTables();

inline std::shared_ptr<const Tablebase> OpenTestTables() {
  return std::make_shared<Tablebase>(TestTables());
}

// A tablebase that adds the message of each of its faults to `faults`.
inline std::shared_ptr<const Tablebase> OpenTables(const std::string& folder,
                                                   std::vector<std::string>& faults) {
  const auto keep = [&](const absl::Status& fault) { faults.emplace_back(fault.message()); };
  return std::make_shared<Tablebase>(folder, TablebaseObserver{keep});
}

// A copy of the test tables that a test may damage.
class TableCopy : public ScratchFolder {
 public:
  TableCopy() { CopyFiles(TestTables(), path()); }

  std::string FileFor(int hand) const {
    return *this / TableId(BlockedGoats::kDraw, Detail::kResults, hand).FileName();
  }
  std::string DifferencesFile() const { return *this / Differences::FileName(kTestedDifferences); }
};

}  // namespace baghchal
