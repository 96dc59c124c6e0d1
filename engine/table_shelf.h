// Finds the tables that the Tables option names, and keeps them open.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "engine/tables/tablebase.h"

namespace baghchal {

// The folder that a value of the Tables option stands for. Nothing for kNoTables, which
// $BAGHCHAL_TABLES may also say.
std::optional<std::filesystem::path> TableFolder(const std::string& option);

// Whether that folder has tables for the start of the game, under the default rules.
bool HasWholeGame(const std::string& option);

struct TableNews {
  struct Absence {
    std::filesystem::path folder;
    BlockedGoats rule;
  };

  std::optional<Absence> absence;    // A search wanted tables, and the folder has none.
  std::vector<absl::Status> faults;  // Files that are not used, and why.
};

class TableShelf {
 public:
  // Opens the tables for `rule` now, so that no search has to.
  void Choose(const std::string& option, BlockedGoats rule);
  // Null if there are none.
  const Tablebase* Use(BlockedGoats rule);
  // Each piece of news is given once.
  TableNews TakeNews();

 private:
  void Open(BlockedGoats rule);

  std::optional<std::filesystem::path> folder_;
  std::unique_ptr<Tablebase> tables_;
  bool was_used_ = false;
  std::optional<TableNews::Absence> absence_;
};

}  // namespace baghchal
