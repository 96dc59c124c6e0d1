#include "engine/table_shelf.h"

#include <utility>

#include "engine/options.h"

namespace baghchal {

std::optional<std::filesystem::path> TableFolder(const std::string& option) {
  const std::filesystem::path folder =
      option == kAutoTables ? DefaultTableFolder() : std::filesystem::path(option);
  return folder == kNoTables ? std::nullopt : std::optional(folder);
}

bool HasWholeGame(const std::string& option) {
  const std::optional<std::filesystem::path> folder = TableFolder(option);
  return folder && Tablebase(*folder, BlockedGoats::kDraw).Covers(Position());
}

void TableShelf::Choose(const std::string& option, BlockedGoats rule) {
  const std::optional<std::filesystem::path> folder = TableFolder(option);
  if (std::exchange(folder_, folder) != folder) tables_.reset();
  if (!folder_) return;
  // Tables may have been made since the user was told that there are none.
  if (tables_ && tables_->IsEmpty())
    tables_ = std::make_unique<Tablebase>(*folder_, tables_->rule());
  Open(rule);
}

const Tablebase* TableShelf::Use(BlockedGoats rule) {
  if (!folder_) return nullptr;
  Open(rule);
  const bool is_first_use = !std::exchange(was_used_, true);
  if (!tables_->IsEmpty()) return tables_.get();
  if (is_first_use) absence_ = {*folder_, rule};
  return nullptr;
}

TableNews TableShelf::TakeNews() {
  TableNews news = {.absence = std::exchange(absence_, std::nullopt)};
  if (tables_) news.faults = tables_->TakeFaults();
  return news;
}

void TableShelf::Open(BlockedGoats rule) {
  if (tables_ && tables_->rule() == rule) return;
  tables_ = std::make_unique<Tablebase>(*folder_, rule);
  was_used_ = false;
}

}  // namespace baghchal
