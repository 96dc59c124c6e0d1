#include "engine/oracle/tables_in_memory.h"

#include <algorithm>
#include <memory>

#include "engine/solver/packing.h"
#include "engine/solver/turns.h"
#include "engine/system/cpu.h"
#include "engine/system/parallel.h"
#include "engine/system/status_macros.h"
#include "engine/tables/lookahead.h"

namespace baghchal {
namespace {

// Room for every class with the goats to move, and one more class for each thread.
std::uint64_t ScratchBytes(int threads) { return sizeof(ClassResults) * (kClassCount + threads); }

}  // namespace

std::uint64_t TablesInMemory::BytesNeeded(int last_hand, int threads) {
  std::uint64_t bytes = ScratchBytes(threads);
  for (int hand = 0; hand <= last_hand; ++hand)
    bytes += sizeof(Block) * BlockCount({BlockedGoats::kDraw, Detail::kResults, hand});
  return bytes;
}

absl::StatusOr<TablesInMemory> TablesInMemory::Load(
    const std::filesystem::path& folder, BlockedGoats rule, int threads,
    const std::function<void(double)>& on_progress) {
  TablesInMemory tables(rule);
  const Links links = LinkClasses();
  ASSIGN_OR_RETURN(const LargeBuffer scratch, LargeBuffer::Allocate(ScratchBytes(threads)));
  for (const TableId id : TableFiles(rule, Detail::kResults)) {
    const int hand = id.in_hand;
    on_progress(hand / (kGoatCount + 1.0));
    const absl::StatusOr<Table> file = Table::OpenEitherDetail(folder, rule, hand);
    if (hand > 0 && absl::IsNotFound(file.status())) break;
    RETURN_IF_ERROR(file.status());
    if (hand > 0) RETURN_IF_ERROR(tables.SolveLayer(links, scratch, threads));
    RETURN_IF_ERROR(tables.ReadLayer(*file, threads));
  }
  return tables;
}

absl::Status TablesInMemory::AddEmptyLayer(TableId id) {
  ASSIGN_OR_RETURN(LargeBuffer memory, LargeBuffer::Allocate(sizeof(Block) * BlockCount(id)));
  layers_.push_back({id, BlocksPerClass(id), std::move(memory)});
  return absl::OkStatus();
}

absl::Status TablesInMemory::ReadLayer(const Table& file, int threads) {
  const TableId id(rule_, Detail::kResults, file.id().in_hand);
  RETURN_IF_ERROR(AddEmptyLayer(id));
  return TryParallelFor(kClassCount, threads, [&](int number, int) -> absl::Status {
    ASSIGN_OR_RETURN(std::vector<Block> blocks, file.ReadClass(number));
    if (file.id() != id) {  // Distances in the placement phase would take four times the memory.
      const auto values = std::make_unique<ClassResults>();
      UnpackClass(BestInstructionSet(), blocks, file.id(), *values);
      blocks = PackClass(BestInstructionSet(), *values, id.in_hand);
    }
    std::ranges::copy(blocks, layers_.back().Class(number).begin());
    return absl::OkStatus();
  });
}

absl::Status TablesInMemory::SolveLayer(const Links& links, const LargeBuffer& scratch,
                                        int threads) {
  const int hand = last_hand() + 1;
  RETURN_IF_ERROR(AddEmptyLayer({rule_, Detail::kResults, hand}));
  const InstructionSet set = BestInstructionSet();
  const auto values_of = [&](int number) -> ClassResults& {
    return scratch.As<ClassResults>()[number];
  };
  ParallelFor(kClassCount, threads, [&](int number, int thread) {
    ClassResults& later = values_of(kClassCount + thread);
    UnpackClass(set, layers_[hand - 1].Class(number), layers_[hand - 1].id, later);
    SolveGoatsTurn(set, later, hand, values_of(number));
  });
  ParallelFor(kClassCount, threads, [&](int number, int thread) {
    ClassResults& values = values_of(kClassCount + thread);
    SolveTigersTurn<ClassResults>(set, links[number], hand, values_of, values);
    std::ranges::copy(PackClass(set, values, hand), layers_[hand].Class(number).begin());
  });
  return absl::OkStatus();
}

// The best of all the placements. Lookahead would stop at the first win, but it waits for memory
// after each move. Here no look-up depends on another, so their cache misses overlap.
ExactValue TablesInMemory::ValueBeforePlacing(const Position& position) const {
  const TableIndex& index = TableIndex::Get();
  const auto [number, symmetry] = index.Orient(position.tigers());
  const Pattern goats = index.Class(number).PatternOf(symmetry(position.goats()));
  const Layer& layer = layers_[position.in_hand() - 1];
  const std::uint32_t first_rank = index.FirstRank(layer.id.in_hand);
  std::array<std::uint32_t, kSlotCount> offsets;
  int count = 0;
  for (Pattern empty = kAllSlots ^ goats; empty != 0; empty &= empty - 1)
    offsets[count++] = index.Rank(goats | (empty & -empty)) - first_rank;
  Outcome worst_for_tigers = Outcome::kWin;
  for (const std::uint32_t offset : std::span(offsets).first(count)) {
    const Outcome outcome = ValueInClass(layer.Class(number), layer.id.detail, offset).outcome;
    worst_for_tigers = std::min(worst_for_tigers, outcome);
  }
  return {Reversed(worst_for_tigers)};
}

ExactValue TablesInMemory::Value(const Position& position) const {
  if (position.to_move() == kGoats && !position.IsSlidingPhase() && !HasEnded(position))
    return ValueBeforePlacing(position);
  const TableIndex& index = TableIndex::Get();
  const auto stored = [&](const Position& tigers_turn) {
    const Layer& layer = layers_[tigers_turn.in_hand()];
    const auto [number, offset] = index.Locate(tigers_turn);
    return std::optional(ValueInClass(layer.Class(number), layer.id.detail, offset));
  };
  const int plies = position.to_move() == kGoats ? 1 : 0;
  return Lookahead(rule_, position.IsSlidingPhase(), stored)
      .Value(position, plies)
      .value_or(ExactValue());
}

}  // namespace baghchal
