#include "clients/python/arrays/encoding.h"

#include <cstring>

#include "messages/python.h"

namespace baghchal {
namespace {

// Expands eight bits into eight bytes, each 0 or 1.
constexpr auto kBytesOfBits = [] {
  std::array<std::array<std::int8_t, 8>, 256> bytes{};
  for (Bitboard bits = 0; bits < bytes.size(); ++bits) {
    for (const Point point : PointsOf(bits)) bytes[bits][point] = 1;
  }
  return bytes;
}();

void WritePlane(Bitboard points, Observation::Plane& plane) {
  for (const int first : {0, 8, 16, kPointCount - 8})
    std::memcpy(&plane[first], &kBytesOfBits[(points >> first) % kBytesOfBits.size()], 8);
}

Bitboard PointsIn(const Observation::Plane& plane) {
  Bitboard points = 0;
  for (const Point point : PointsOf(kAllPoints)) points |= plane[point] != 0 ? Bit(point) : 0;
  return points;
}

}  // namespace

void WriteObservation(const Position& position, Observation& observation) {
  WritePlane(position.tigers(), observation.tigers);
  WritePlane(position.goats(), observation.goats);
  WritePlane(position.empty(), observation.empty);
  observation.tigers_to_move.fill(position.to_move() == kTigers ? 1 : 0);
  observation.in_hand.fill(position.in_hand());
  observation.captured.fill(position.captured());
}

absl::StatusOr<Position> PositionOf(const Observation& observation) {
  const Bitboard tigers = PointsIn(observation.tigers);
  const Bitboard goats = PointsIn(observation.goats);
  const int in_hand = observation.in_hand[0];    // NOLINT(bugprone-signed-char-misuse): a count.
  const int captured = observation.captured[0];  // NOLINT(bugprone-signed-char-misuse)
  if (Count(tigers) != kTigerCount) return msg::wrong_tiger_count(Count(tigers));
  if ((tigers & goats) != 0) return msg::shared_point();
  if (in_hand < 0 || captured < 0 || captured > kCapturesToWin ||
      Count(goats) + in_hand + captured != kGoatCount) {
    return msg::impossible_goat_counts(Count(goats), in_hand, captured);
  }
  const Position position(tigers, goats, observation.tigers_to_move[0] != 0 ? kTigers : kGoats,
                          in_hand);
  Observation expected;
  WriteObservation(position, expected);
  if (observation != expected) return msg::contradictory_planes();
  return position;
}

}  // namespace baghchal
