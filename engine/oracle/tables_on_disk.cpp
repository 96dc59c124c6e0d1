#include "engine/oracle/tables_on_disk.h"

#include <algorithm>
#include <utility>

#include "engine/system/cpu.h"
#include "engine/system/exceptions.h"
#include "engine/tables/lookahead.h"

namespace baghchal {
namespace {

constexpr std::uint32_t kResultsPerBlock = PositionsPerBlock(Detail::kResults);
constexpr std::uint32_t kDistancesPerBlock = PositionsPerBlock(Detail::kDistances);

// Makes block `number` of the table `id` from a file of distances, which would take several times
// the memory.
Block ResultsFromDistances(const Table& file, TableId id, std::uint32_t number) {
  const std::uint32_t class_start = number / BlocksPerClass(id) * BlocksPerClass(file.id());
  const std::uint32_t first = number % BlocksPerClass(id) * kResultsPerBlock;
  const std::uint32_t count =
      std::min(kResultsPerBlock, TableIndex::Get().LayerSize(id.in_hand) - first);
  Block results{};
  Block distances;
  for (std::uint32_t i = 0; i < count; ++i) {
    if (i % kDistancesPerBlock == 0)
      ThrowIfError(file.ReadBlock(class_start + (first + i) / kDistancesPerBlock, distances));
    const Outcome for_tigers = FromByte(distances[i % kDistancesPerBlock]).outcome;
    results[i / 8] |= (for_tigers != Outcome::kWin ? 1 : 0) << i % 8;
    results[kPlaneBytes + i / 8] |= (for_tigers == Outcome::kLoss ? 1 : 0) << i % 8;
  }
  return results;
}

}  // namespace

// An AND/OR search in the placement phase, for whether the goats get at least a draw, or a win.
// Unlike Lookahead, it reads only one plane, and it finds the class once for all the placements.
class TablesOnDisk::PlacementSearch {
 public:
  PlacementSearch(const TablesOnDisk& tables, Outcome goal) : tables_(tables), goal_(goal) {}

  bool ReachesGoal(const Position& position) {
    const bool is_even = position.in_hand() % kHandsPerFile == 0;
    if (position.to_move() == kGoats) return is_even ? ThreePlies(position) : OnePly(position);
    if (!is_even) return TwoPlies(position);
    return Answer(EntryAt(position.in_hand(), index_.Locate(position)));
  }

 private:
  // Where a stored position has its answer: a bit of results, or else a byte of distances.
  struct Entry {
    SparseBlock block;
    std::uint32_t number;
    bool is_distance;
  };

  bool ThreePlies(const Position& position) {
    const Bitboard parries = CaptureLandings(position);
    for (const Bitboard points : {parries, position.empty() ^ parries}) {
      for (const Point point : PointsOf(points)) {
        if (TwoPlies(position.After(Move::Placement(point)))) return true;
      }
    }
    return false;
  }

  bool TwoPlies(const Position& position) {
    if (CanCaptureFifthGoat(position)) return false;
    return std::ranges::all_of(GenerateMoves(position),
                               [&](Move move) { return OnePly(position.After(move)); });
  }

  bool OnePly(const Position& position) {
    const TableIndex::Orientation turn = index_.Orient(position.tigers());
    const TigerClass& tigers = index_.Class(turn.class_number);
    const Pattern goats = tigers.PatternOf(turn.symmetry(position.goats()));
    const int hand = position.in_hand() - 1;
    const std::uint32_t first_rank = index_.FirstRank(hand);
    const auto after_placing = [&](int slot) {
      return EntryAt(hand, {turn.class_number, index_.Rank(goats | 1U << slot) - first_rank});
    };

    // Move ordering: the placements that block a capture, or else the killer move.
    const Bitboard parries = CaptureLandings(position);
    const Bitboard likeliest = parries != 0 ? parries : killer_ & position.empty();
    for (const Point point : PointsOf(turn.symmetry(likeliest))) {
      if (Answer(after_placing(tigers.slot_of_point[point]))) return true;
    }

    // Most of the time goes on cache misses, so those of all the placements are made to overlap.
    std::array<Entry, kSlotCount> entries;
    for (const int slot : PointsOf(kAllSlots ^ goats)) {
      entries[slot] = after_placing(slot);
      entries[slot].block.Prefetch(entries[slot].number);
    }
    for (const int slot : PointsOf(kAllSlots ^ goats)) {
      if (!Answer(entries[slot])) continue;
      if (parries == 0) killer_ = turn.symmetry.Inverse()(Bit(tigers.point_of_slot[slot]));
      return true;
    }
    return false;
  }

  Entry EntryAt(int hand, TableIndex::Location at) const {
    if (hand == 0) {
      return {tables_.BlockOf(0, at.class_number, at.offset / kDistancesPerBlock),
              at.offset % kDistancesPerBlock, true};
    }
    const std::uint32_t plane = goal_ == Outcome::kWin ? kResultsPerBlock : 0;
    return {tables_.BlockOf(hand, at.class_number, at.offset / kResultsPerBlock),
            plane + at.offset % kResultsPerBlock, false};
  }

  bool Answer(const Entry& entry) const {
    if (!entry.is_distance) return entry.block.Bit(entry.number);
    return Reversed(FromByte(entry.block.Byte(entry.number)).outcome) >= goal_;
  }

  const TablesOnDisk& tables_;
  const TableIndex& index_ = TableIndex::Get();
  const Outcome goal_;
  Bitboard killer_ = 0;  // The last placement that reached the goal with no capture threatened.
};

TablesOnDisk::TablesOnDisk(std::filesystem::path folder, BlockedGoats rule,
                           std::shared_ptr<BlockStore> store)
    : folder_(std::move(folder)), rule_(rule), store_(std::move(store)) {
  int next_hand = 0;
  for (const TableId id : FindTables(folder_, rule)) {
    if (id.in_hand != next_hand) continue;
    Layer& layer = layers_[next_hand / kHandsPerFile];
    layer.id = {rule, Detail::kResults, next_hand};
    layer.blocks_per_class = BlocksPerClass(layer.id);
    last_hand_ = next_hand;
    next_hand += kHandsPerFile;
  }
}

ExactValue TablesOnDisk::Value(const Position& position) const {
  if (position.IsSlidingPhase()) {
    const auto stored = [&](const Position& tigers_turn) {
      const auto [number, offset] = TableIndex::Get().Locate(tigers_turn);
      const SparseBlock block = BlockOf(0, number, offset / kDistancesPerBlock);
      return std::optional(FromByte(block.Byte(offset % kDistancesPerBlock)));
    };
    const int plies = position.to_move() == kGoats ? 1 : 0;
    return Lookahead(rule_, true, stored).Value(position, plies).value_or(ExactValue());
  }
  const auto goats_get = [&](Outcome goal) {
    return RunWith(BestInstructionSet(),
                   [&] { return PlacementSearch(*this, goal).ReachesGoal(position); });
  };
  Outcome for_goats = Outcome::kLoss;
  if (position.captured() < kCapturesToWin && goats_get(Outcome::kDraw))
    for_goats = goats_get(Outcome::kWin) ? Outcome::kWin : Outcome::kDraw;
  return {position.to_move() == kGoats ? for_goats : Reversed(for_goats)};
}

SparseBlock TablesOnDisk::BlockOf(int hand, int class_number, std::uint32_t block_in_class) const {
  const Layer& layer = layers_[hand / kHandsPerFile];
  const std::uint32_t number = class_number * layer.blocks_per_class + block_in_class;
  const std::optional<SparseBlock> block = store_->Find({layer.id, number});
  return block ? *block : Read(layer, number);
}

SparseBlock TablesOnDisk::Read(const Layer& layer, std::uint32_t number) const {
  const Table& file = layer.file.Get(
      [&] { return ValueOrThrow(Table::OpenEitherDetail(folder_, rule_, layer.id.in_hand)); });
  Block block;
  if (file.id() == layer.id) {
    ThrowIfError(file.ReadBlock(number, block));
  } else {
    block = ResultsFromDistances(file, layer.id, number);
  }
  return store_->Add({layer.id, number}, block);
}

}  // namespace baghchal
