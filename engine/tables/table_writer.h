// Writes one table file. The bytes do not depend on the order in which threads deliver classes.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/system/file.h"
#include "engine/tables/format.h"

namespace baghchal {

class TableWriter {
 public:
  static absl::StatusOr<std::unique_ptr<TableWriter>> Create(const std::filesystem::path& folder,
                                                             TableId id);

  // Any thread may call this, once for each class.
  absl::Status AddClass(int class_number, std::span<const Block> blocks);
  // Renames the finished file to its real name.
  absl::Status Finish(const FileCensus& census);

 private:
  struct PackedClass {
    std::vector<std::byte> bytes;
    std::vector<std::uint32_t> ends;  // The offset at which each block ends.
  };

  TableWriter(PendingFile file, TableId id);
  absl::StatusOr<PackedClass> Pack(int class_number, std::span<const Block> blocks) const;

  PendingFile file_;
  const TableId id_;
  std::mutex mutex_;
  std::map<int, PackedClass> early_;  // Classes that arrived before their turn.
  int next_class_ = 0;
  std::vector<std::uint32_t> starts_;
};

}  // namespace baghchal
