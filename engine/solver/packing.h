// Converts between the solver's cells and a file's blocks, for one class with the tigers to move.
#pragma once

#include <bit>
#include <cstring>
#include <span>
#include <vector>

#include "engine/solver/cell.h"
#include "engine/tables/table_file.h"

namespace baghchal {

// Calls visit(goats, outers, lane_goats) for each run of ranks in a layer, in order. A run has the
// lanes with `lane_goats` goats of each cell in `outers`.
template <typename Visitor>
void ForEachRun(int in_hand, Visitor visit) {
  const GoatRange range = GoatsOnBoard(in_hand);
  for (int goats = range.fewest; goats <= range.most; ++goats) {
    ForEachOuterGoats({goats, goats}, [&](int outer_goats) {
      visit(goats, TableIndex::Get().OutersWith(outer_goats), goats - outer_goats);
    });
  }
}

// Calls visit(outer, lane) for each position of a layer, by rank.
template <typename Visitor>
void ForEachLane(int in_hand, Visitor visit) {
  ForEachRun(in_hand, [&](int, std::span<const std::uint16_t> outers, int lane_goats) {
    for (const int outer : outers) {
      for (Lanes rest = kLanesWithGoats[lane_goats]; rest != 0; rest &= rest - 1) {
        visit(outer, std::countr_zero(rest));
      }
    }
  });
}

// The common case of UnpackClass, a word at a time.
void UnpackResults(std::span<const Block> blocks, int in_hand, Cell<Detail::kResults>* cells);

template <typename CellType>
void UnpackClass(std::span<const Block> blocks, TableId id, CellType* cells) {
  if constexpr (!CellType::kHasDistances) {
    if (id.detail == Detail::kResults) return UnpackResults(blocks, id.in_hand, cells);
  }
  std::array<CellType, CellType::kTopCode + 1> filled;
  for (int code = 0; code <= CellType::kTopCode; ++code) filled[code] = CellType::Filled(code);
  std::uint32_t offset = 0;
  ForEachLane(id.in_hand, [&](int outer, int lane) {
    const TableValue value = ValueInClass(blocks, id.detail, offset++);
    cells[outer].Take(filled[CellType::Encode(value, kTigers, id.in_hand)], Lanes{1} << lane);
  });
}

// These overwrite the cells.
std::vector<Block> PackClass(Cell<Detail::kResults>* cells, TableId id);
std::vector<Block> PackClass(Cell<Detail::kDistances>* cells, TableId id);

}  // namespace baghchal
