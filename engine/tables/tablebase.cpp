#include "engine/tables/tablebase.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "engine/tables/lookahead.h"

namespace baghchal {
namespace {

// How far the next stored layer is.
int PliesToStored(const Position& position) {
  const int placements = position.in_hand() % kHandsPerFile;
  if (position.to_move() == kTigers) return 2 * placements;
  if (position.IsSlidingPhase()) return 1;
  return 2 * (placements == 0 ? kHandsPerFile : placements) - 1;
}

std::filesystem::path PathFromEnvironment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

std::filesystem::path DefaultTableFolder() {
  if (auto folder = PathFromEnvironment("BAGHCHAL_TABLES"); !folder.empty()) return folder;
  const std::filesystem::path data = PathFromEnvironment("XDG_DATA_HOME");
  return (data.is_absolute() ? data : PathFromEnvironment("HOME") / ".local/share") /
         "baghchal/tables";
}

Tablebase::Tablebase(const std::filesystem::path& folder, BlockedGoats rule) : rule_(rule) {
  for (int hand = 0; hand <= kGoatCount; hand += kHandsPerFile) {
    Source* source = sources_[hand / kHandsPerFile].data();
    for (const Detail detail : {Detail::kDistances, Detail::kResults}) {
      const TableId id(rule, detail, hand);
      if (id.detail != detail) continue;
      absl::StatusOr<TableFile> file = TableFile::Open(folder, id);
      if (file.ok()) {
        source->file = *std::move(file);
        source++->sound = true;
      } else if (!absl::IsNotFound(file.status())) {
        AddFault(file.status());
      }
    }
  }
}

bool Tablebase::IsEmpty() const {
  return std::ranges::none_of(sources_,
                              [](const auto& sources) { return sources[0].file.has_value(); });
}

const Tablebase::Source* Tablebase::FileFor(const Position& position) const {
  const int hand =
      position.in_hand() - (position.to_move() == kGoats && !position.IsSlidingPhase() ? 1 : 0);
  for (const Source& source : sources_[hand / kHandsPerFile]) {
    if (source.sound) return &source;
  }
  return nullptr;
}

std::optional<TableValue> Tablebase::Probe(const Position& position,
                                           const std::function<bool()>& give_up) const {
  if (position.captured() == kCapturesToWin) {
    return position.to_move() == kGoats ? TableValue::EndsIn(0) : TableValue{Outcome::kWin, 0};
  }
  const Source* source = FileFor(position);
  if (source == nullptr) return std::nullopt;

  const TableIndex& index = TableIndex::Get();
  const auto stored = [&](const Position& later) -> std::optional<TableValue> {
    const absl::StatusOr<TableValue> value =
        cache_.Value(*source->file, index.Locate(later), [&] { return !give_up || !give_up(); });
    if (value.ok()) return *value;
    if (!absl::IsCancelled(value.status()) && source->sound.exchange(false))
      AddFault(value.status());
    return std::nullopt;
  };
  const bool distances = source->file->id().detail == Detail::kDistances;
  const std::optional<TableValue> value =
      Lookahead(rule_, distances, stored).Value(position, PliesToStored(position));
  // The file of results may stand in for a damaged one of distances.
  return value || source->sound ? value : Probe(position, give_up);
}

void Tablebase::AddFault(const absl::Status& fault) const {
  const std::lock_guard lock(faults_mutex_);
  faults_.push_back(fault);
}

std::vector<absl::Status> Tablebase::TakeFaults() const {
  const std::lock_guard lock(faults_mutex_);
  return std::exchange(faults_, {});
}

}  // namespace baghchal
