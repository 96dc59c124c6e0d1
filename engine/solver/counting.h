// The census of one class's cells.
#pragma once

#include <bit>

#include "engine/solver/packing.h"
#include "engine/tables/census.h"

namespace baghchal {

struct ClassLayer {
  int class_number;
  Side to_move;
  int in_hand;
};

// Lengthens `longest` if `winner` has a longer win in the given lanes of the given cells.
template <typename CellType>
void FindLongestWin(const CellType* cells, std::span<const std::uint16_t> outers, Lanes lanes,
                    const ClassLayer& layer, Side winner, LongestWin& longest) {
  const auto record_now = [&] {
    if (longest.plies < 0) return CellType::Filled(winner == kTigers ? CellType::kTopCode : 0);
    return CellType::Filled(
        CellType::Encode(TableValue::EndsIn(longest.plies), layer.to_move, layer.in_hand));
  };
  CellType record = record_now();
  for (const int outer : outers) {
    const CellType& cell = cells[outer];
    Lanes longer = lanes & (winner == kTigers ? cell.TigersWin() : cell.GoatsWin());
    if (longer != 0 && longest.plies >= 0)
      longer &= winner == kTigers ? record.Above(cell) : cell.Above(record);
    for (; longer != 0; longer &= longer - 1) {
      const int lane = std::countr_zero(longer);
      const int plies = CellType::PliesOf(cell.CodeAt(lane), layer.to_move, layer.in_hand);
      if (plies <= longest.plies) continue;
      const Position position = TableIndex::Get().PositionAt(
          layer.class_number, outer << kLaneSlots | lane, layer.to_move, layer.in_hand);
      longest = {plies, position.Identity()};
      record = record_now();
    }
  }
}

template <typename CellType>
LayerCensus CountClass(const CellType* cells, const ClassLayer& layer) {
  LayerCensus census;
  ForEachRun(layer.in_hand, [&](int goats, std::span<const std::uint16_t> outers, int lane_goats) {
    const Lanes lanes = kLanesWithGoats[lane_goats];
    Tally tally;
    for (const int outer : outers) {
      tally.wins[kGoats] += std::popcount(cells[outer].GoatsWin() & lanes);
      tally.wins[kTigers] += std::popcount(cells[outer].TigersWin() & lanes);
    }
    tally.draws = outers.size() * std::popcount(lanes) - tally.Total();
    CensusRow& row = census[kGoatCount - layer.in_hand - goats];
    row.all.Add(tally);
    if constexpr (CellType::kHasDistances) {
      for (const Side winner : {kGoats, kTigers}) {
        FindLongestWin(cells, outers, lanes, layer, winner, row.longest[winner]);
      }
    }
  });
  return census;
}

}  // namespace baghchal
