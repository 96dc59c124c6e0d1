// The 25 points and the lines between them. A bitboard has one bit for each point:
//
//   5   20 - 21 - 22 - 23 - 24
//        |  \ |  / |  \ |  / |
//   4   15 - 16 - 17 - 18 - 19
//        |  / |  \ |  / |  \ |
//   3   10 - 11 - 12 - 13 - 14      Diagonals pass through the even points.
//        |  \ |  / |  \ |  / |
//   2    5 -  6 -  7 -  8 -  9
//        |  / |  \ |  / |  \ |
//   1    0 -  1 -  2 -  3 -  4
//        a    b    c    d    e
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace baghchal {

inline constexpr int kBoardWidth = 5;
inline constexpr int kPointCount = kBoardWidth * kBoardWidth;

// An unscoped enum, so that a Point can index an array but an int needs a cast to become one.
enum Point : std::uint8_t { kInHand = kPointCount };

constexpr Point PointAt(int file, int rank) {
  return static_cast<Point>(rank * kBoardWidth + file);
}
constexpr int FileOf(Point point) { return point % kBoardWidth; }
constexpr int RankOf(Point point) { return point / kBoardWidth; }

using Bitboard = std::uint32_t;

inline constexpr Bitboard kAllPoints = (Bitboard{1} << kPointCount) - 1;

// Empty for kInHand.
constexpr Bitboard Bit(Point point) { return (Bitboard{1} << point) & kAllPoints; }
constexpr bool Contains(Bitboard points, Point point) { return (points >> point & 1) != 0; }
constexpr int Count(Bitboard points) { return std::popcount(points); }
constexpr Point FirstPoint(Bitboard points) { return static_cast<Point>(std::countr_zero(points)); }

inline constexpr Bitboard kCorners =
    Bit(PointAt(0, 0)) | Bit(PointAt(4, 0)) | Bit(PointAt(0, 4)) | Bit(PointAt(4, 4));

// for (Point point : PointsOf(bitboard)) visits the points from the lowest up.
class PointsOf {
 public:
  constexpr explicit PointsOf(Bitboard points) : rest_(points) {}

  constexpr PointsOf begin() const { return *this; }
  static constexpr PointsOf end() { return PointsOf(0); }
  constexpr Point operator*() const { return FirstPoint(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  constexpr bool operator==(const PointsOf&) const = default;

 private:
  Bitboard rest_;
};

// One of the eight ways to leave a point.
struct Direction {
  int offset = 0;         // What a step adds to a point's number.
  Bitboard can_step = 0;  // The points with a line that way.
  Bitboard can_jump = 0;  // The points with a line two steps long.

  constexpr Direction(int file_step, int rank_step) : offset(rank_step * kBoardWidth + file_step) {
    for (const Point point : PointsOf(kAllPoints)) {
      if (file_step != 0 && rank_step != 0 && point % 2 != 0) continue;
      const auto stays_on_board = [&](int steps) {
        const int file = FileOf(point) + steps * file_step;
        const int rank = RankOf(point) + steps * rank_step;
        return file >= 0 && file < kBoardWidth && rank >= 0 && rank < kBoardWidth;
      };
      if (stays_on_board(1)) can_step |= Bit(point);
      if (stays_on_board(2)) can_jump |= Bit(point);
    }
  }

  // Moves every point `steps` this way (back, if negative), whether or not a line leads there.
  constexpr Bitboard Shift(Bitboard points, int steps) const {
    const int distance = offset * steps;
    return distance > 0 ? points << distance : points >> -distance;
  }
};

inline constexpr std::array<Direction, 8> kDirections = {
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {-1, 1}, {1, -1}}};

// Calls visit(direction) for all eight, unrolled so that every shift and mask is a constant.
template <typename Visitor>
[[gnu::always_inline]] constexpr void ForEachDirection(Visitor visit) {
#pragma GCC unroll 8
  for (const Direction& direction : kDirections) visit(direction);
}

// The points one step from any of `points`.
constexpr Bitboard Neighbours(Bitboard points) {
  Bitboard reached = 0;
  ForEachDirection([&](const Direction& way) { reached |= way.Shift(points & way.can_step, 1); });
  return reached;
}

// The points where `tigers` would land after jumping one of `goats`, empty or not.
constexpr Bitboard Landings(Bitboard tigers, Bitboard goats) {
  Bitboard reached = 0;
  ForEachDirection([&](const Direction& way) {
    reached |= way.Shift(tigers & way.can_jump, 2) & way.Shift(goats, 1);
  });
  return reached;
}

template <typename Function>
constexpr std::array<Bitboard, kPointCount> TableByPoint(Function function) {
  std::array<Bitboard, kPointCount> table{};
  for (const Point point : PointsOf(kAllPoints)) table[point] = function(Bit(point));
  return table;
}

inline constexpr auto kStepsFrom = TableByPoint(Neighbours);
inline constexpr auto kJumpsFrom =
    TableByPoint([](Bitboard point) { return Landings(point, kAllPoints); });

// Calls visit(from, to) once for each line between neighbours, with the lower point first.
template <typename Visitor>
constexpr void ForEachBoardLine(Visitor visit) {
  for (const Point from : PointsOf(kAllPoints)) {
    for (const Point to : PointsOf(kStepsFrom[from] & -Bit(from))) visit(from, to);
  }
}

// The point that a jump passes over.
constexpr Point Between(Point from, Point to) { return static_cast<Point>((from + to) / 2); }

}  // namespace baghchal
