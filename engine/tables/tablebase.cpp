#include "engine/tables/tablebase.h"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

#include "engine/tables/lookahead.h"
#include "messages/engine.h"

namespace baghchal {
namespace {

// The number of plies from this position to the next layer that the files store.
int PliesToStored(const Position& position) {
  const int placements = position.in_hand() % kHandsPerFile;
  if (position.to_move() == kTigers) return 2 * placements;
  if (position.IsSlidingPhase()) return 1;
  return 2 * (placements == 0 ? kHandsPerFile : placements) - 1;
}

}  // namespace

Tablebase::Tablebase(std::filesystem::path folder, TablebaseObserver observer)
    : folder_(std::move(folder)), observer_(std::move(observer)) {
  for (const BlockedGoats rule : {BlockedGoats::kDraw, BlockedGoats::kLoss}) {
    for (const TableId id : TableFiles(rule)) {
      Source& source = SourcesOfHand(rule, id.in_hand)[id.detail == Detail::kDistances ? 0 : 1];
      const absl::Status status = TableFile::Open(folder_, id).status();
      source.id = id;
      source.is_usable = status.ok();
      if (!status.ok() && !absl::IsNotFound(status)) observer_.on_fault(status);
    }
  }
}

bool Tablebase::HasFiles(BlockedGoats rule) const {
  return std::ranges::any_of(sources_[static_cast<int>(rule)], &Source::is_usable);
}

bool Tablebase::Require(BlockedGoats rule) const {
  if (HasFiles(rule)) return true;
  if (!absence_reported_[static_cast<int>(rule)].exchange(true)) observer_.on_absence(rule);
  return false;
}

bool Tablebase::HasWholeGame(BlockedGoats rule) const {
  return std::ranges::all_of(TableFiles(rule), [&](TableId id) {
    return std::ranges::any_of(SourcesOfHand(rule, id.in_hand), &Source::is_usable);
  });
}

Tablebase::Source* Tablebase::SourceFor(const Position& position, BlockedGoats rule) const {
  const bool will_place = position.to_move() == kGoats && !position.IsSlidingPhase();
  for (Source& source : SourcesOfHand(rule, position.in_hand() - (will_place ? 1 : 0))) {
    if (source.is_usable) return &source;
  }
  return nullptr;
}

std::optional<ExactValue> Tablebase::Probe(const Position& position, BlockedGoats rule,
                                           const std::function<bool()>& give_up) const {
  if (position.captured() == kCapturesToWin) {
    return position.to_move() == kGoats ? ExactValue::EndsIn(0) : ExactValue{Outcome::kWin, 0};
  }
  Source* source = SourceFor(position, rule);
  if (source == nullptr) return std::nullopt;

  const TableIndex& index = TableIndex::Get();
  const auto read = [&](std::uint32_t number, Block& block) {
    return give_up && give_up() ? msg::search_cancelled() : ReadBlock(*source, number, block);
  };
  const auto stored = [&](const Position& later) -> std::optional<ExactValue> {
    const absl::StatusOr<ExactValue> value = cache_.Value(source->id, index.Locate(later), read);
    if (value.ok()) return *value;
    if (!absl::IsCancelled(value.status()) && source->is_usable.exchange(false))
      observer_.on_fault(value.status());
    return std::nullopt;
  };
  const bool distances = source->id.detail == Detail::kDistances;
  const std::optional<ExactValue> value =
      Lookahead(rule, distances, stored).Value(position, PliesToStored(position));
  // If a file of distances has just been dropped, the file of results may still answer.
  return value || source->is_usable ? value : Probe(position, rule, give_up);
}

absl::Status Tablebase::ReadBlock(Source& source, std::uint32_t number, Block& block) const {
  if (const std::shared_lock lock(files_mutex_); source.file)
    return source.file->ReadBlock(number, block);
  absl::Status status = OpenAndReadBlock(source, number, block);
  // Another thread may briefly hold the last free file descriptor, as glibc's malloc does.
  for (int tries = 1; tries < 16 && msg::too_many_open_files.IsCauseOf(status); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(tries));
    status = OpenAndReadBlock(source, number, block);
  }
  return status;
}

absl::Status Tablebase::OpenAndReadBlock(Source& source, std::uint32_t number, Block& block) const {
  const std::lock_guard lock(files_mutex_);
  source.file.reset();  // Another thread may have opened it meanwhile.
  absl::StatusOr<TableFile> file = TableFile::Open(folder_, source.id);
  if (msg::too_many_open_files.IsCauseOf(file.status())) {
    for (SourcesOfRule& sources : sources_) {
      for (Source& other : sources) other.file.reset();
    }
    file = TableFile::Open(folder_, source.id);
  }
  ASSIGN_OR_RETURN(source.file, std::move(file));
  return source.file->ReadBlock(number, block);
}

}  // namespace baghchal
