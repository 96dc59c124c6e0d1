#include "protocol/arrays/encoding.h"

#include <algorithm>

#include "protocol/text/words.h"

namespace baghchal {
namespace {

// A byte for each bit of every possible rank.
constexpr auto kBytesOfRank = [] {
  std::array<std::array<std::int8_t, kBoardWidth>, 1 << kBoardWidth> ranks{};
  for (Bitboard points = 0; points < ranks.size(); ++points) {
    for (const Point point : PointsOf(points)) ranks[points][point] = 1;
  }
  return ranks;
}();

void WritePlane(Bitboard points, Observation::Plane& plane) {
  for (int first = 0; first < kPointCount; first += kBoardWidth)
    std::ranges::copy(kBytesOfRank[(points >> first) % kBytesOfRank.size()], &plane[first]);
}

Bitboard PointsIn(const Observation::Plane& plane) {
  Bitboard points = 0;
  for (const Point point : PointsOf(kAllPoints)) points |= plane[point] != 0 ? Bit(point) : 0;
  return points;
}

}  // namespace

void WriteMask(const MoveList& moves, ActionMask& mask) {
  mask.fill(false);
  for (const Move move : moves) mask[ActionOf(move)] = true;
}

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
  if (Count(tigers) != kTigerCount) return Refuse("it has ", Count(tigers), " tigers, not 4");
  if ((tigers & goats) != 0) return Refuse("a tiger and a goat share a point");
  if (in_hand < 0 || captured < 0 || captured > kCapturesToWin ||
      Count(goats) + in_hand + captured != kGoatCount) {
    return Refuse("no game has ", Count(goats), " goats on the board, ", in_hand, " in hand and ",
                  captured, " captured");
  }
  const Position position(tigers, goats, observation.tigers_to_move[0] != 0 ? kTigers : kGoats,
                          in_hand);
  Observation expected;
  WriteObservation(position, expected);
  if (observation != expected) return Refuse("its planes contradict one another");
  return position;
}

}  // namespace baghchal
