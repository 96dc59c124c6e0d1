// A cell holds the values of the 64 goat patterns that share their outer slots, bit-sliced: one
// word for each bit of the value. Bit n of each word, called lane n, belongs to the pattern whose
// six lane slots are the binary number n. docs/solver.md has a worked example.
//
// Values are coded so that the tigers want the highest code and the goats the lowest. The placement
// phase then needs nothing but maxima and minima, 64 or more at a time.
#pragma once

#include <array>
#include <cstdint>

#include "engine/tables/format.h"
#include "engine/tables/index.h"

namespace baghchal {

using Lanes = std::uint64_t;

inline constexpr Lanes kAllLanes = ~Lanes{0};

// For each lane slot, the lanes in which it is empty.
inline constexpr std::array<Lanes, kLaneSlots> kLanesWithout = {
    0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
    0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};

// For each number of goats, the lanes with so many on the lane slots.
inline constexpr auto kLanesWithGoats = [] {
  std::array<Lanes, kLaneSlots + 1> lanes{};
  for (int lane = 0; lane < kLaneCount; ++lane) lanes[Count(lane)] |= Lanes{1} << lane;
  return lanes;
}();

template <Detail>
struct Planes;
template <>
struct Planes<Detail::kResults> {
  using Type = Lanes __attribute__((vector_size(16)));
};
template <>
struct Planes<Detail::kDistances> {
  using Type = Lanes __attribute__((vector_size(64)));
};

// Results take two bits: 00 the goats win, 01 a draw, 11 the tigers win. Their maximum is an "or".
//
// Distances take eight bits. They count from the start of the game, not from the position, so a
// child's code is also its parent's.
template <Detail kDetail>
struct Cell {
  static constexpr bool kHasDistances = kDetail == Detail::kDistances;
  static constexpr int kPlanes = kHasDistances ? 8 : 2;
  static constexpr int kDrawCode = kHasDistances ? 0b0110'0000 : 0b01;
  static constexpr int kTopCode = (1 << kPlanes) - 1;

  typename Planes<kDetail>::Type planes;

  // Plies since the start of the game, plus two so that it is never negative.
  static constexpr int Age(Side to_move, int in_hand) {
    return 2 * (kGoatCount - in_hand) + (to_move == kGoats ? 2 : 1);
  }

  static constexpr int Encode(const TableValue& value, Side to_move, int in_hand) {
    if (value.outcome == Outcome::kDraw) return kDrawCode;
    const int last_move = kHasDistances ? (Age(to_move, in_hand) + *value.plies) / 2 : 0;
    return (value.outcome == Outcome::kWin) == (to_move == kTigers) ? kTopCode - last_move
                                                                    : last_move;
  }

  // The distance of a win or loss. The goats win with the tigers to move, which is at an odd age.
  static constexpr int PliesOf(int code, Side to_move, int in_hand) {
    return (code > kDrawCode ? 2 * (kTopCode - code) : 2 * code + 1) - Age(to_move, in_hand);
  }

  static Cell Filled(int code) {
    Cell cell{};
    for (int plane = 0; plane < kPlanes; ++plane)
      cell.planes[plane] = -static_cast<Lanes>(code >> plane & 1);
    return cell;
  }

  int CodeAt(int lane) const {
    int code = 0;
    for (int plane = 0; plane < kPlanes; ++plane)
      code |= static_cast<int>(planes[plane] >> lane & 1) << plane;
    return code;
  }

  Lanes TigersWin() const { return planes[kPlanes - 1]; }
  Lanes GoatsWin() const {
    if constexpr (kHasDistances) return ~(planes[7] | (planes[6] & planes[5]));
    return ~planes[0];
  }

  // The lanes in which this has the higher code.
  Lanes Above(const Cell& other) const {
    Lanes above = 0;
    for (int plane = 0; plane < kPlanes; ++plane) {
      above ^= (above ^ planes[plane]) & (planes[plane] ^ other.planes[plane]);
    }
    return above;
  }

  void Take(const Cell& other, Lanes lanes) { planes ^= (planes ^ other.planes) & lanes; }

  void RaiseTo(const Cell& other) {
    if constexpr (kHasDistances) return Take(other, other.Above(*this));
    planes |= other.planes;
  }

  void LowerTo(const Cell& other) {
    if constexpr (kHasDistances) return Take(other, Above(other));
    planes &= other.planes;
  }
};

// Calls visit(outer_goats) for each number of outer goats at which a cell has lanes in `goats`.
template <typename Visitor>
void ForEachOuterGoats(GoatRange goats, Visitor visit) {
  for (int count = std::max(goats.fewest - kLaneSlots, 0);
       count <= std::min(goats.most, kOuterSlots); ++count) {
    visit(count);
  }
}

}  // namespace baghchal
