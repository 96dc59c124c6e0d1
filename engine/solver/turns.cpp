#include "engine/solver/turns.h"

#include "engine/solver/cell.h"
#include "engine/solver/kernel.h"
#include "engine/solver/transfer.h"

namespace baghchal {
namespace {
BAGHCHAL_BEGIN_INLINED

// Gives each lane the value after a goat is placed on the inner slot `slot`. A lane that already
// has a goat there gets the top code, which a minimum ignores.
template <int kBytes>
Lanes<kBytes> AfterPlacing(int slot, Lanes<kBytes> lanes) {
  if (slot < kLaneSlots) {
    lanes.words >>= 1 << slot;
  } else {
    Rearrange(lanes, Shuffle<kBytes>::Fixing(slot, true));
  }
  return lanes | ~Lanes<kBytes>::Without(slot);
}

// The goats' best placement, for each pattern of one cell.
template <typename CellType>
CellType BestPlacement(const Plane* after, unsigned number) {
  CellType best = CellType::Filled(~0);
  const CellType own = CellType::Load(after, number);
#pragma GCC unroll 9
  for (int slot = 0; slot < CellType::kInnerSlots; ++slot) {
    CellType placed;
    for (int i = 0; i < CellType::kPlanes; ++i)
      placed.planes[i] = AfterPlacing(slot, own.planes[i]);
    best.LowerTo(placed);
  }
  for (unsigned empty = number ^ (CellType::kCount - 1); empty != 0; empty &= empty - 1)
    best.LowerTo(CellType::Load(after, number | (empty & -empty)));
  return best;
}

template <typename CellType>
void PlaceGoats(const Plane* after, int in_hand, int lost, Plane* result) {
  const GoatRange goats = {kGoatCount - in_hand - kCapturesToWin, kGoatCount - in_hand};
  const CellType lost_cell = CellType::Filled(lost);
  CellType::ForEachGroup(goats, [&](int outer_goats, CellNumbers numbers) {
    const int inner_goats = goats.fewest - outer_goats;
    const auto five_captured = CellType::Bits::WithGoats(inner_goats, inner_goats);
    for (const int number : numbers) {
      CellType best = BestPlacement<CellType>(after, number);
      best.Take(lost_cell, five_captured);
      best.Store(result, number);
    }
  });
}

BAGHCHAL_END_INLINED
}  // namespace

template <typename Values>
void SolveTigersTurn(InstructionSet set, std::span<const Link> links, int in_hand,
                     const std::function<const Values&(int)>& goats_turn_of, Values& result) {
  const int trapped = Values::Encode(ExactValue::EndsIn(0), kTigers, in_hand);
  RunWithVectors(set, [&]<int kBytes>() {
    using CellType = Cell<Values, kBytes>;
    for (int plane = 0; plane < Values::kPlanes; plane += CellType::kPlanes) {
      BestTigerMove<CellType> best(GoatsOnBoard(in_hand), trapped >> plane, &result.planes[plane]);
      for (const Link& link : links) best.Try(link, &goats_turn_of(link.child_class).planes[plane]);
    }
  });
}

template <typename Values>
void SolveGoatsTurn(InstructionSet set, const Values& after, int in_hand, Values& result) {
  const int lost = Values::Encode(ExactValue::EndsIn(0), kGoats, in_hand);
  RunWithVectors(set, [&]<int kBytes>() {
    using CellType = Cell<Values, kBytes>;
    for (int plane = 0; plane < Values::kPlanes; plane += CellType::kPlanes)
      PlaceGoats<CellType>(&after.planes[plane], in_hand, lost >> plane, &result.planes[plane]);
  });
}

template void SolveTigersTurn(InstructionSet, std::span<const Link>, int,
                              const std::function<const ClassResults&(int)>&, ClassResults&);
template void SolveTigersTurn(InstructionSet, std::span<const Link>, int,
                              const std::function<const ClassDistances&(int)>&, ClassDistances&);
template void SolveGoatsTurn(InstructionSet, const ClassResults&, int, ClassResults&);
template void SolveGoatsTurn(InstructionSet, const ClassDistances&, int, ClassDistances&);

}  // namespace baghchal
