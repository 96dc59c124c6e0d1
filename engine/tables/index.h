// Where a position's value is kept. docs/solver.md is the specification.
//
// A layer holds all positions with one number of goats in hand and one side to move. Symmetry
// first brings the tigers into one of 1,666 classes. The goats then make a pattern: 21 bits, one
// for each slot, where a slot is a point that the tigers of that class leave free.
//
//   bit  20 ................ 6  5 ...... 0
//        |   outer slots     |  |  lanes |
//
// The split is the solver's: the 64 patterns that differ only in their lanes share a machine word.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/rules/position.h"
#include "engine/rules/symmetry.h"

namespace baghchal {

using Pattern = std::uint32_t;

inline constexpr int kClassCount = 1666;
inline constexpr int kSlotCount = kPointCount - kTigerCount;
inline constexpr int kLaneSlots = 6;
inline constexpr int kOuterSlots = kSlotCount - kLaneSlots;
inline constexpr int kLaneCount = 1 << kLaneSlots;
inline constexpr int kOuterCount = 1 << kOuterSlots;
inline constexpr Pattern kAllSlots = (Pattern{1} << kSlotCount) - 1;

// The numbers of goats on the board that a layer holds: from four captured to none.
struct GoatRange {
  int fewest;
  int most;
};

constexpr GoatRange GoatsOnBoard(int in_hand) {
  const int most = kGoatCount - in_hand;
  return {most < kCapturesToWin ? 0 : most - (kCapturesToWin - 1), most};
}

struct TigerClass {
  Bitboard tigers;
  int images;  // How many symmetric placements of the tigers it stands for.
  std::array<Point, kSlotCount> point_of_slot;
  std::array<std::uint8_t, kPointCount> slot_of_point;

  Pattern PatternOf(Bitboard goats) const;
  Bitboard GoatsOf(Pattern pattern) const;
};

class TableIndex {
 public:
  // Built on first use, in a few milliseconds.
  static const TableIndex& Get();

  const TigerClass& Class(int number) const { return classes_[number]; }

  struct Orientation {
    std::uint16_t class_number;
    Symmetry symmetry;  // Maps the tigers onto the class's own.
  };
  Orientation Orient(Bitboard tigers) const;

  // Patterns are ranked by their number of goats, then by that in the outer slots, then as numbers.
  // So each layer is one contiguous range of ranks.
  std::uint32_t Rank(Pattern pattern) const {
    const Part outer = outers_[pattern >> kLaneSlots];
    // The first outer parts have the same bits as the lane parts, and so the same ranks.
    const Part lanes = outers_[pattern % kLaneCount];
    return first_rank_[outer.goats + lanes.goats][outer.goats] +
           outer.rank * kLanesWith[lanes.goats] + lanes.rank;
  }
  std::uint32_t FirstRank(int in_hand) const {
    return first_rank_[GoatsOnBoard(in_hand).fewest][0];
  }
  // The number of patterns of one class in a layer.
  std::uint32_t LayerSize(int in_hand) const {
    return first_rank_[GoatsOnBoard(in_hand).most + 1][0] - FirstRank(in_hand);
  }
  // The patterns of a layer, in order of rank.
  std::vector<Pattern> PatternsOf(int in_hand) const;

  // The outer parts with this many goats, in order.
  std::span<const std::uint16_t> OutersWith(int goats) const { return outers_with_[goats]; }
  // How many lane parts have each number of goats.
  static constexpr std::array<int, kLaneSlots + 1> kLanesWith = {1, 6, 15, 20, 15, 6, 1};

  struct Location {
    int class_number;
    std::uint32_t offset;  // The rank, counted from the layer's first.
  };
  // Fewer than five goats must be captured.
  Location Locate(const Position& position) const;
  Position PositionAt(int class_number, Pattern pattern, Side to_move, int in_hand) const {
    return {Class(class_number).tigers, Class(class_number).GoatsOf(pattern), to_move, in_hand};
  }

 private:
  TableIndex();
  void ListClasses();
  void RankPatterns();

  struct Part {
    std::uint16_t rank;  // Among the parts with as many goats.
    std::uint16_t goats;
  };

  std::vector<TigerClass> classes_;
  std::vector<Orientation> orientations_;  // For every tiger set.
  std::array<Part, kOuterCount> outers_{};
  std::array<std::vector<std::uint16_t>, kOuterSlots + 1> outers_with_;
  // Indexed by the number of goats, and then by the number in the outer slots.
  std::array<std::array<std::uint32_t, kOuterSlots + 1>, kSlotCount + 1> first_rank_{};
};

}  // namespace baghchal
