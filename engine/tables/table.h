// One hand's values under one rule, for code that reads them in bulk.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "engine/tables/differences.h"
#include "engine/tables/table_file.h"

namespace baghchal {

// A file for that rule, or else a file for blocked goats draw with the differences for loss. Safe
// to share between threads.
class Table {
 public:
  // kNotFound if the folder has neither.
  static absl::StatusOr<Table> Open(const std::filesystem::path& folder, TableId id);
  // The file of results, or else that of distances.
  static absl::StatusOr<Table> OpenEitherDetail(const std::filesystem::path& folder,
                                                BlockedGoats rule, int hand);
  // The differences must cover the file's hand, with distances if the file has them.
  explicit Table(TableFile file, std::optional<Differences> differences = {});

  TableId id() const { return id_; }
  // The names of the files that it reads.
  std::string Name() const;
  const FileCensus& census() const { return census_; }

  absl::Status ReadBlock(std::uint32_t number, Block& block) const;
  absl::StatusOr<std::vector<Block>> ReadClass(int class_number) const;
  absl::Status CheckEveryBlock() const { return file_.CheckEveryBlock(); }

 private:
  TableFile file_;
  std::optional<Differences> differences_;
  TableId id_;
  FileCensus census_;
};

// Those of TableFiles(rule) for which the folder has the files, even if they are damaged.
std::vector<TableId> FindTables(const std::filesystem::path& folder, BlockedGoats rule);

}  // namespace baghchal
