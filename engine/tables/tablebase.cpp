#include "engine/tables/tablebase.h"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

#include "engine/tables/lookahead.h"
#include "messages/engine.h"

namespace baghchal {
namespace {

constexpr int kFurthestLookahead = 2 * kHandsPerFile - 1;

// The number of plies from this position to the next layer that the files store.
int PliesToStored(const Position& position) {
  const int placements = position.in_hand() % kHandsPerFile;
  if (position.to_move() == kTigers) return 2 * placements;
  if (position.IsSlidingPhase()) return 1;
  return 2 * (placements == 0 ? kHandsPerFile : placements) - 1;
}

}  // namespace

Tablebase::Tablebase(std::filesystem::path folder, TablebaseObserver observer,
                     std::shared_ptr<const FetchedBlocks> fetched)
    : folder_(std::move(folder)), observer_(std::move(observer)), fetched_(std::move(fetched)) {
  for (const BlockedGoats rule : {BlockedGoats::kDraw, BlockedGoats::kLoss}) {
    for (const TableId id : TableFiles(rule)) {
      Source& source = SourceOf(id);
      const absl::Status status = TableFile::Open(folder_, id).status();
      source.id = id;
      source.is_usable = status.ok();
      if (!status.ok() && !absl::IsNotFound(status)) observer_.on_fault(status);
    }
  }
  for (const TableId id : fetched_ ? fetched_->tables() : std::vector<TableId>()) {
    if (SourceFor(id.rule, id.in_hand) != nullptr) continue;
    Source& source = SourceOf(id);
    source.is_usable = source.is_fetched = true;
  }
  for (const TableId id : Differences::Find(folder_)) {
    absl::StatusOr<Differences> differences = Differences::Read(folder_, id);
    if (differences.ok()) {
      differences_.push_back(*std::move(differences));
    } else {
      observer_.on_fault(differences.status());
    }
  }
}

bool Tablebase::HasFiles(BlockedGoats rule) const {
  for (int hand = 0; hand <= kGoatCount; hand += kHandsPerFile) {
    if (RouteFor(rule, hand).source != nullptr) return true;
  }
  return false;
}

bool Tablebase::Require(BlockedGoats rule) const {
  if (HasFiles(rule)) return true;
  if (!absence_reported_[static_cast<int>(rule)].exchange(true)) observer_.on_absence(rule);
  return false;
}

bool Tablebase::HasWholeGame(BlockedGoats rule) const {
  return std::ranges::all_of(
      TableFiles(rule), [&](TableId id) { return RouteFor(rule, id.in_hand).source != nullptr; });
}

Tablebase::Source* Tablebase::SourceFor(BlockedGoats rule, int in_hand) const {
  for (Source& source : SourcesOfHand(rule, in_hand)) {
    if (source.is_usable) return &source;
  }
  return nullptr;
}

// A rule's own file comes first, unless only the other rule's would give distances.
Tablebase::Route Tablebase::RouteFor(BlockedGoats rule, int in_hand) const {
  const Route own = {SourceFor(rule, in_hand)};
  if (rule == BlockedGoats::kDraw || own.HasDistances()) return own;
  for (const Differences& differences : differences_) {
    if (differences.id.in_hand < in_hand - in_hand % kHandsPerFile) continue;
    const Route amended = {SourceFor(BlockedGoats::kDraw, in_hand), &differences};
    if (own.source == nullptr || amended.HasDistances()) return amended;
  }
  return own;
}

Tablebase::Route Tablebase::RouteFor(const Position& position, BlockedGoats rule) const {
  const bool will_place = position.to_move() == kGoats && !position.IsSlidingPhase();
  return RouteFor(rule, position.in_hand() - (will_place ? 1 : 0));
}

std::optional<ExactValue> Tablebase::Probe(const Position& position, BlockedGoats rule,
                                           const std::function<bool()>& give_up) const {
  if (position.captured() == kCapturesToWin) {
    return position.to_move() == kGoats ? ExactValue::EndsIn(0) : ExactValue{Outcome::kWin, 0};
  }
  const Route route = RouteFor(position, rule);
  Source* source = route.source;
  if (source == nullptr) return std::nullopt;
  if (source->is_fetched) return Bounds(position, rule).Exact();

  const TableIndex& index = TableIndex::Get();
  const auto read = [&](std::uint32_t number, Block& block) {
    return give_up && give_up() ? msg::search_cancelled() : ReadBlock(*source, number, block);
  };
  const auto stored = [&](const Position& later) -> std::optional<ExactValue> {
    const TableIndex::Location at = index.Locate(later);
    const absl::StatusOr<ExactValue> value = cache_.Value(source->id, at, read);
    if (value.ok()) return route.Amend(later.in_hand(), at, *value);
    if (!absl::IsCancelled(value.status()) && source->is_usable.exchange(false))
      observer_.on_fault(value.status());
    return std::nullopt;
  };
  const std::optional<ExactValue> value =
      Lookahead(rule, route.HasDistances(), stored).Value(position, PliesToStored(position));
  // If a file of distances has just been dropped, the file of results may still answer.
  return value || source->is_usable ? value : Probe(position, rule, give_up);
}

bool Tablebase::Fetches(BlockedGoats rule) const {
  return std::ranges::any_of(TableFiles(rule),
                             [&](TableId id) { return RouteFor(rule, id.in_hand).IsFetched(); });
}

bool Tablebase::IsFetched(const Position& position, BlockedGoats rule) const {
  return position.captured() < kCapturesToWin && RouteFor(position, rule).IsFetched();
}

ValueBounds Tablebase::Bounds(const Position& position, BlockedGoats rule) const {
  if (!IsFetched(position, rule)) {
    const std::optional<ExactValue> value = Probe(position, rule);
    return value ? ValueBounds{*value, *value} : ValueBounds();
  }
  const Route route = RouteFor(position, rule);
  const TableId id = route.source->id;
  const auto read = [&](std::uint32_t number, Block& block) {
    fetched_->Read({id, number}, block);
    return absl::OkStatus();
  };
  const auto stored = [&](const Position& later) -> std::optional<ExactValue> {
    const TableIndex::Location at = TableIndex::Get().Locate(later);
    if (!fetched_->Has(BlockAt(id, at))) return std::nullopt;
    return route.Amend(later.in_hand(), at, *cache_.Value(id, at, read));
  };
  const int plies = PliesToStored(position);
  ValueBounds bounds = Lookahead(rule, route.HasDistances(), stored).Bounds(position, plies);
  if (plies == kFurthestLookahead && bounds.lower.outcome < bounds.upper.outcome) {
    const Outcome by_parents = BoundByParents(position, rule);
    // A distance can come only from the children, so a win waits for them where it has one.
    if (by_parents > bounds.lower.outcome)
      bounds.lower = {route.HasDistances() ? Outcome::kDraw : by_parents};
  }
  return bounds;
}

// If the tigers cannot win a position, they cannot win after any of its moves. So one stored value
// can take the place of a search through a dozen classes.
Outcome Tablebase::BoundByParents(const Position& position, BlockedGoats rule) const {
  Outcome bound = Outcome::kLoss;
  ForEachSlide(position.tigers(), position.empty(), [&](Move back) {
    const Position parent(position.tigers() ^ Bit(back.from) ^ Bit(back.to), position.goats(),
                          kTigers, position.in_hand());
    bound = std::max(bound, Reversed(Bounds(parent, rule).upper.outcome));
  });
  return bound;
}

std::optional<BlockId> Tablebase::MissingBlock(const Position& position, BlockedGoats rule) const {
  if (!IsFetched(position, rule) || PliesToStored(position) > 0) return std::nullopt;
  const BlockId block =
      BlockAt(RouteFor(position, rule).source->id, TableIndex::Get().Locate(position));
  return fetched_->Has(block) ? std::nullopt : std::optional(block);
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
