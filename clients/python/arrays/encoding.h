// Moves as numbers and positions as planes, for learning. The manual specifies both, and users'
// trained models depend on them, so they never change.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/rules/game.h"

namespace baghchal {

// Every move that the board allows: 25 placements, 112 slides and 80 jumps.
inline constexpr int kActionCount = 217;

// The placements, then the slides, then the jumps. Each kind is sorted by its two points.
inline constexpr auto kMoveOfAction = [] {
  std::array<Move, kActionCount> moves{};
  int action = 0;
  for (const Point to : PointsOf(kAllPoints)) moves[action++] = Move::Placement(to);
  for (const auto& reach : {kStepsFrom, kJumpsFrom}) {
    for (const Point from : PointsOf(kAllPoints)) {
      for (const Point to : PointsOf(reach[from])) moves[action++] = {from, to};
    }
  }
  return moves;
}();

// Indexed by the move's `from` and `to`. A move that the board does not allow has 0.
inline constexpr auto kActionOfPoints = [] {
  std::array<std::array<std::uint8_t, kPointCount>, kPointCount + 1> actions{};
  for (int action = 0; action < kActionCount; ++action)
    actions[kMoveOfAction[action].from][kMoveOfAction[action].to] = action;
  return actions;
}();

constexpr bool IsAction(std::int64_t number) { return number >= 0 && number < kActionCount; }
constexpr int ActionOf(Move move) { return kActionOfPoints[move.from][move.to]; }

template <typename Moves>
std::vector<int> ActionsOf(const Moves& moves) {
  std::vector<int> actions;
  actions.reserve(moves.size());
  for (const Move move : moves) actions.push_back(ActionOf(move));
  return actions;
}

// 1 for a win, 0 for a draw and -1 for a loss.
constexpr std::int8_t SignOf(Outcome outcome) { return static_cast<int>(outcome) - 1; }

using ActionMask = std::array<bool, kActionCount>;

// One long fill is far quicker than many short ones.
inline void Clear(std::span<ActionMask> masks) { std::memset(masks.data(), 0, masks.size_bytes()); }

// One position. The last three planes have the same number at every point.
struct Observation {
  using Plane = std::array<std::int8_t, kPointCount>;

  Plane tigers;
  Plane goats;
  Plane empty;
  Plane tigers_to_move;
  Plane in_hand;
  Plane captured;

  bool operator==(const Observation&) const = default;
};
inline constexpr int kPlaneCount = sizeof(Observation) / kPointCount;

// Expands eight bits into eight bytes, each 0 or 1.
inline constexpr auto kBytesOfBits = [] {
  std::array<std::array<std::int8_t, 8>, 256> bytes{};
  for (Bitboard bits = 0; bits < bytes.size(); ++bits) {
    for (const Point point : PointsOf(bits)) bytes[bits][point] = 1;
  }
  return bytes;
}();

// Writes a byte for each point.
inline void WritePlane(Bitboard points, std::span<std::int8_t, kPointCount> plane) {
  for (const int first : {0, 8, 16, kPointCount - 8})
    std::memcpy(&plane[first], &kBytesOfBits[(points >> first) % kBytesOfBits.size()], 8);
}

inline void WriteObservation(const Position& position, Observation& observation) {
  WritePlane(position.tigers(), observation.tigers);
  WritePlane(position.goats(), observation.goats);
  WritePlane(position.empty(), observation.empty);
  observation.tigers_to_move.fill(position.to_move() == kTigers ? 1 : 0);
  observation.in_hand.fill(position.in_hand());
  observation.captured.fill(position.captured());
}

absl::StatusOr<Position> PositionOf(const Observation& observation);
absl::Status WhyIllegalAction(const Game& game, std::int64_t action);

}  // namespace baghchal
