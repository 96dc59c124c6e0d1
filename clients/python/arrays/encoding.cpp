#include "clients/python/arrays/encoding.h"

#include "messages/python.h"
#include "protocol/formats/notation/move_text.h"

namespace baghchal {
namespace {

Bitboard PointsIn(const Observation::Plane& plane) {
  Bitboard points = 0;
  for (const Point point : PointsOf(kAllPoints)) points |= plane[point] != 0 ? Bit(point) : 0;
  return points;
}

}  // namespace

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

absl::Status WhyIllegalAction(const Game& game, std::int64_t action) {
  if (!IsAction(action)) return msg::action_out_of_range(kActionCount - 1, action);
  const Move move = kMoveOfAction[action];
  return msg::illegal_action(action, FormatMove(move), WhyIllegal(game, move).error);
}

}  // namespace baghchal
