// Counts a position's moves without generating them.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/rules/position.h"

namespace baghchal {

// Does the work of TigersMoving for all eight directions at once, with a SIMD lane for each.
inline int CountTigerMoves(const Position& position) {
  using Boards = Bitboard __attribute__((vector_size(32)));
  constexpr auto kEachWay = [](auto value_of) {
    std::array<Bitboard, kDirections.size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = value_of(kDirections[i]);
    return values;
  };
  constexpr auto kCanStep = kEachWay([](const Direction& way) { return way.can_step; });
  constexpr auto kCanJump = kEachWay([](const Direction& way) { return way.can_jump; });
  constexpr auto kUp =
      kEachWay([](const Direction& way) { return way.offset < 0 ? -way.offset : 0; });
  constexpr auto kDown =
      kEachWay([](const Direction& way) { return way.offset > 0 ? way.offset : 0; });

  const auto step_back = [&](Boards points) {
    return points << std::bit_cast<Boards>(kUp) >> std::bit_cast<Boards>(kDown);
  };
  const Boards before_empty = step_back(Boards{} + position.empty());
  const Boards before_prey = step_back(before_empty & position.goats());
  const Boards moving = position.tigers() & ((before_empty & std::bit_cast<Boards>(kCanStep)) |
                                             (before_prey & std::bit_cast<Boards>(kCanJump)));
  int count = 0;
  for (const std::uint64_t pair : std::bit_cast<std::array<std::uint64_t, 4>>(moving))
    count += std::popcount(pair);
  return count;
}

inline int CountMoves(const Position& position) {
  if (position.to_move() == kTigers) return CountTigerMoves(position);
  if (!position.IsSlidingPhase()) return Count(position.empty());
  int count = 0;
  for (const Point to : PointsOf(position.empty()))
    count += Count(kStepsFrom[to] & position.goats());
  return count;
}

}  // namespace baghchal
