// A cell is the solver's unit of work: the patterns that differ only in a vector's inner slots. The
// bits of the other slots, called outer, are the cell's number. docs/solver.md has an example.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "engine/solver/class_values.h"
#include "engine/solver/kernel.h"
#include "engine/solver/lanes.h"

namespace baghchal {
BAGHCHAL_BEGIN_INLINED

using CellNumbers = std::span<const std::uint16_t>;

template <typename Values, int kVectorBytes>
struct Cell {
  static constexpr int kBytes = kVectorBytes;
  using Bits = Lanes<kBytes>;

  static constexpr int kInnerSlots = Bits::kSlots;
  static constexpr int kCount = 1 << (kSlotCount - kInnerSlots);
  // Comparing distances needs all their planes at once. The two planes of results are independent,
  // so they are solved one at a time.
  static constexpr int kPlanes = Values::kHasDistances ? Values::kPlanes : 1;

  std::array<Bits, kPlanes> planes;

  // Calls visit(outer_goats, numbers) for the cells that have lanes in `goats`, grouped by how many
  // goats they have on the outer slots.
  template <typename Visitor>
  static void ForEachGroup(GoatRange goats, Visitor visit) {
    for (int outer_goats = std::max(goats.fewest - kInnerSlots, 0);
         outer_goats <= std::min(goats.most, kSlotCount - kInnerSlots); ++outer_goats) {
      const CellNumbers all = TableIndex::Get().OutersWith(outer_goats);
      visit(outer_goats, all.first(std::ranges::lower_bound(all, kCount) - all.begin()));
    }
  }

  static Cell Filled(int code) {
    Cell cell;
    for (int i = 0; i < kPlanes; ++i) cell.planes[i] = Bits::Filled(-Word(code >> i & 1));
    return cell;
  }

  static Cell Load(const Plane* from, std::size_t number) {
    Cell cell;
    for (int i = 0; i < kPlanes; ++i)
      cell.planes[i].words = VectorsAt<kBytes>(from[i].words.data())[number];
    return cell;
  }

  static void Prefetch(const Plane* from, std::size_t number) {
    for (int i = 0; i < kPlanes; ++i) __builtin_prefetch(&from[i].words[number * Bits::kWords]);
  }

  void Store(Plane* to, std::size_t number) const {
    for (int i = 0; i < kPlanes; ++i)
      VectorsAt<kBytes>(to[i].words.data())[number] = planes[i].words;
  }

  // The lanes in which this cell has a higher code than `other`.
  Bits Above(const Cell& other) const {
    Bits above{};
    for (int i = 0; i < kPlanes; ++i) above.Take(planes[i], planes[i] ^ other.planes[i]);
    return above;
  }

  void Take(const Cell& other, const Bits& chosen) {
    for (int i = 0; i < kPlanes; ++i) planes[i].Take(other.planes[i], chosen);
  }

  void RaiseTo(const Cell& other) {
    if constexpr (kPlanes > 1) return Take(other, other.Above(*this));
    planes[0] = planes[0] | other.planes[0];
  }

  void LowerTo(const Cell& other) {
    if constexpr (kPlanes > 1) return Take(other, Above(other));
    planes[0] = planes[0] & other.planes[0];
  }
};

BAGHCHAL_END_INLINED
}  // namespace baghchal
