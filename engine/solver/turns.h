// One ply backwards for one class in the placement phase. A class is kOuterCount cells.
#pragma once

#include <span>

#include "engine/solver/cell.h"
#include "engine/solver/links.h"
#include "engine/solver/transfer.h"

namespace baghchal {

// From the goats' turn to the tigers' turn before it. cells_of(class) gives the goats' turn.
template <typename CellType, typename CellsOf>
void SolveTigersTurn(std::span<const Link> links, int in_hand, const CellsOf& cells_of,
                     CellType* result) {
  const GoatRange goats = GoatsOnBoard(in_hand);
  const CellType trapped =
      CellType::Filled(CellType::Encode(TableValue::EndsIn(0), kTigers, in_hand));
  ForEachOuterGoats(goats, [&](int outer_goats) {
    for (const int outer : TableIndex::Get().OutersWith(outer_goats)) result[outer] = trapped;
  });
  for (const Link& link : links)
    Transfer(TransferPlan(link), goats, cells_of(link.child_class), result);
}

// The goats' best placement, for each of the 64 patterns with this outer part.
template <typename CellType>
CellType BestPlacement(const CellType* after, int outer) {
  CellType best = CellType::Filled(CellType::kTopCode);
  for (int lane = 0; lane < kLaneSlots; ++lane) {
    best.LowerTo({after[outer].planes >> (1 << lane) | ~kLanesWithout[lane]});
  }
  for (unsigned empty = outer ^ (kOuterCount - 1); empty != 0; empty &= empty - 1) {
    best.LowerTo(after[outer | (empty & -empty)]);
  }
  return best;
}

// From the tigers' turn with one goat fewer in hand to the goats' turn before it. The patterns with
// five goats captured are filled in too, since the tigers' captures will look them up.
template <typename CellType>
void SolveGoatsTurn(const CellType* after, int in_hand, CellType* result) {
  const GoatRange goats = {kGoatCount - in_hand - kCapturesToWin, kGoatCount - in_hand};
  const CellType lost = CellType::Filled(CellType::Encode(TableValue::EndsIn(0), kGoats, in_hand));
  ForEachOuterGoats(goats, [&](int outer_goats) {
    const int lane_goats = goats.fewest - outer_goats;
    const Lanes five_captured = lane_goats >= 0 ? kLanesWithGoats[lane_goats] : 0;
    for (const int outer : TableIndex::Get().OutersWith(outer_goats)) {
      result[outer] = BestPlacement(after, outer);
      result[outer].Take(lost, five_captured);
    }
  });
}

}  // namespace baghchal
