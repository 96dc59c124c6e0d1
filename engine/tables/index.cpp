#include "engine/tables/index.h"

#include <algorithm>
#include <cassert>
#include <tuple>

namespace baghchal {
namespace {

constexpr int kTigerSetCount = 12'650;
constexpr Bitboard kOddPoints = 0xaaaaaa;
constexpr Bitboard kInnerCrossings = 1 << 6 | 1 << 8 | 1 << 16 | 1 << 18;

// The order in which points become slots. It starts with the edge points beside the corners: they
// have the fewest lines and symmetry keeps them together, so lanes seldom need rearranging.
constexpr std::array<int, kPointCount> kSlotOrder = {
    1, 3, 5, 9, 15, 19, 21, 23, 0, 4, 20, 24, 2, 10, 14, 22, 7, 11, 13, 17, 6, 8, 16, 18, 12};

// Numbers the sets of four points from 0, in the order of their bitboards.
int NumberOfSet(Bitboard tigers) {
  const int a = FirstPoint(tigers);
  const int b = FirstPoint(tigers &= tigers - 1);
  const int c = FirstPoint(tigers &= tigers - 1);
  const int d = FirstPoint(tigers & (tigers - 1));
  return a + b * (b - 1) / 2 + c * (c - 1) * (c - 2) / 6 + d * (d - 1) * (d - 2) * (d - 3) / 24;
}

// The next larger number with as many bits set (HAKMEM item 175).
Bitboard NextSet(Bitboard set) {
  const Bitboard carried = set + (set & -set);
  return carried | (set ^ carried) >> (FirstPoint(set) + 2);
}

// A class is represented by the orientation with the least sum of point numbers. One move seldom
// changes which that is, so most moves lead to another class without turning the board.
Bitboard Representative(Bitboard tigers) {
  std::pair<int, Bitboard> best = {kPointCount * kTigerCount, 0};
  for (const Symmetry symmetry : kSymmetries) {
    int sum = 0;
    for (const Point point : PointsOf(symmetry(tigers))) sum += point;
    best = std::min(best, {sum, symmetry(tigers)});
  }
  return best.second;
}

TigerClass MakeClass(Bitboard tigers) {
  // If a tiger stands on the point of a lane slot, the first free outer point takes that slot.
  std::array<int, kPointCount> order = kSlotOrder;
  const auto is_free = [&](int point) { return !Contains(tigers, static_cast<Point>(point)); };
  for (int lane = 0; lane < kLaneSlots; ++lane) {
    if (is_free(order[lane])) continue;
    std::swap(order[lane], *std::find_if(order.begin() + kLaneSlots, order.end(), is_free));
  }
  TigerClass made = {.tigers = tigers};
  int slot = 0;
  for (const int point : order) {
    if (!is_free(point)) continue;
    made.slot_of_point[point] = slot;
    made.point_of_slot[slot++] = static_cast<Point>(point);
  }
  return made;
}

}  // namespace

Pattern TigerClass::PatternOf(Bitboard goats) const {
  // Iterating over the empty points is quickest in the sliding phase, where most probes are.
  Pattern pattern = kAllSlots;
  for (const Point point : PointsOf(kAllPoints ^ tigers ^ goats))
    pattern ^= 1U << slot_of_point[point];
  return pattern;
}

Bitboard TigerClass::GoatsOf(Pattern pattern) const {
  Bitboard goats = 0;
  for (const int slot : PointsOf(pattern)) goats |= Bit(point_of_slot[slot]);
  return goats;
}

const TableIndex& TableIndex::Get() {
  static const TableIndex kIndex;
  return kIndex;
}

TableIndex::TableIndex() {
  ListClasses();
  RankPatterns();
}

void TableIndex::ListClasses() {
  // Sort by counts that one move changes little, so that linked classes get nearby numbers.
  std::vector<std::tuple<int, int, Bitboard>> order;
  std::vector<bool> seen(kTigerSetCount);
  for (Bitboard tigers = 0b1111; tigers <= kAllPoints; tigers = NextSet(tigers)) {
    if (seen[NumberOfSet(tigers)]) continue;
    for (const Symmetry symmetry : kSymmetries) seen[NumberOfSet(symmetry(tigers))] = true;
    order.emplace_back(Count(tigers & kOddPoints), Count(tigers & kInnerCrossings),
                       Representative(tigers));
  }
  assert(order.size() == kClassCount);
  std::ranges::sort(order);

  orientations_.assign(kTigerSetCount, {kClassCount, Symmetry()});
  for (const auto& [odd, inner, tigers] : order) {
    const auto number = static_cast<std::uint16_t>(classes_.size());
    TigerClass& made = classes_.emplace_back(MakeClass(tigers));
    for (const Symmetry symmetry : kSymmetries) {
      Orientation& orientation = orientations_[NumberOfSet(symmetry.Inverse()(tigers))];
      if (orientation.class_number == number) continue;
      orientation = {number, symmetry};
      ++made.images;
    }
  }
}

void TableIndex::RankPatterns() {
  for (int outer = 0; outer < kOuterCount; ++outer) {
    std::vector<std::uint16_t>& peers = outers_with_[Count(outer)];
    outers_[outer] = {static_cast<std::uint16_t>(peers.size()),
                      static_cast<std::uint16_t>(Count(outer))};
    peers.push_back(outer);
  }
  std::uint32_t rank = 0;
  for (int goats = 0; goats <= kSlotCount; ++goats) {
    for (int outer_goats = 0; outer_goats <= kOuterSlots; ++outer_goats) {
      first_rank_[goats][outer_goats] = rank;
      const int lane_goats = goats - outer_goats;
      if (lane_goats < 0 || lane_goats > kLaneSlots) continue;
      rank += outers_with_[outer_goats].size() * kLanesWith[lane_goats];
    }
  }
}

TableIndex::Orientation TableIndex::Orient(Bitboard tigers) const {
  return orientations_[NumberOfSet(tigers)];
}

std::vector<Pattern> TableIndex::PatternsOf(int in_hand) const {
  const GoatRange goats = GoatsOnBoard(in_hand);
  std::vector<Pattern> patterns(LayerSize(in_hand));
  for (int count = std::max(goats.fewest, 1); count <= goats.most; ++count) {
    for (Pattern pattern = (1U << count) - 1; pattern <= kAllSlots; pattern = NextSet(pattern)) {
      patterns[Rank(pattern) - FirstRank(in_hand)] = pattern;
    }
  }
  return patterns;
}

TableIndex::Location TableIndex::Locate(const Position& position) const {
  const auto [number, symmetry] = Orient(position.tigers());
  const Pattern pattern = Class(number).PatternOf(symmetry(position.goats()));
  return {number, Rank(pattern) - FirstRank(position.in_hand())};
}

}  // namespace baghchal
