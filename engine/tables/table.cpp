#include "engine/tables/table.h"

#include <algorithm>
#include <utility>

#include "engine/system/status_macros.h"

namespace baghchal {
namespace {

bool HasFile(const std::filesystem::path& folder, TableId id) {
  std::error_code ignored;
  return exists(folder / id.FileName(), ignored);
}

TableId ForDraw(TableId id) { return {BlockedGoats::kDraw, id.detail, id.in_hand}; }

// The differences, of those `present`, with which the folder's file for draw can serve as `id`.
std::optional<TableId> DifferencesFor(const std::filesystem::path& folder, TableId id,
                                      const std::vector<TableId>& present) {
  if (id.rule == BlockedGoats::kDraw || !HasFile(folder, ForDraw(id))) return std::nullopt;
  // The last that will do is the smallest.
  const auto found = std::find_if(present.rbegin(), present.rend(), [&](TableId differences) {
    return differences.in_hand >= id.in_hand &&
           (id.in_hand == 0 || differences.detail >= id.detail);
  });
  return found == present.rend() ? std::nullopt : std::optional(*found);
}

}  // namespace

std::vector<TableId> FindTables(const std::filesystem::path& folder, BlockedGoats rule) {
  const std::vector<TableId> present = Differences::Find(folder);
  std::vector<TableId> ids = TableFiles(rule);
  std::erase_if(ids, [&](TableId id) {
    return !HasFile(folder, id) && !DifferencesFor(folder, id, present);
  });
  return ids;
}

absl::StatusOr<Table> Table::Open(const std::filesystem::path& folder, TableId id) {
  const std::optional<TableId> differences_id =
      HasFile(folder, id) ? std::nullopt : DifferencesFor(folder, id, Differences::Find(folder));
  ASSIGN_OR_RETURN(TableFile file, TableFile::Open(folder, differences_id ? ForDraw(id) : id));
  if (!differences_id) return Table(std::move(file));
  ASSIGN_OR_RETURN(Differences differences, Differences::Read(folder, *differences_id));
  return Table(std::move(file), std::move(differences));
}

absl::StatusOr<Table> Table::OpenEitherDetail(const std::filesystem::path& folder,
                                              BlockedGoats rule, int hand) {
  absl::StatusOr<Table> file = Open(folder, {rule, Detail::kResults, hand});
  if (!absl::IsNotFound(file.status())) return file;
  return Open(folder, {rule, Detail::kDistances, hand});
}

Table::Table(TableFile file, std::optional<Differences> differences)
    : file_(std::move(file)),
      differences_(std::move(differences)),
      id_(file_.id()),
      census_(file_.census()) {
  if (!differences_) return;
  id_.rule = BlockedGoats::kLoss;
  differences_->Apply(id_, census_);
}

std::string Table::Name() const {
  return file_.id().FileName() +
         (differences_ ? " with " + Differences::FileName(differences_->id) : "");
}

absl::Status Table::ReadBlock(std::uint32_t number, Block& block) const {
  RETURN_IF_ERROR(file_.ReadBlock(number, block));
  if (differences_) differences_->Apply(id_, number, block);
  return absl::OkStatus();
}

absl::StatusOr<std::vector<Block>> Table::ReadClass(int class_number) const {
  ASSIGN_OR_RETURN(std::vector<Block> blocks, file_.ReadClass(class_number));
  for (std::size_t i = 0; differences_ && i < blocks.size(); ++i)
    differences_->Apply(id_, class_number * blocks.size() + i, blocks[i]);
  return blocks;
}

}  // namespace baghchal
