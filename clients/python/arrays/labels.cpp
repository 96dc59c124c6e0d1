#include "clients/python/arrays/labels.h"

#include <algorithm>
#include <vector>

#include "engine/rules/game.h"
#include "engine/rules/movegen.h"
#include "engine/system/parallel.h"
#include "engine/system/status_macros.h"
#include "messages/python.h"

namespace baghchal {
namespace {

struct RowToLabel {
  Position position;
  std::size_t number;
};

absl::StatusOr<Position> CoveredPosition(const Oracle& oracle, const Observation& observation) {
  ASSIGN_OR_RETURN(const Position position, PositionOf(observation));
  if (!HasEnded(position)) RETURN_IF_ERROR(CheckCovered(oracle, position));
  return position;
}

// Positions that are close in this order read the same parts of the tables, which then stay in the
// processor's cache.
std::uint64_t LocalityKey(const RowToLabel& row) {
  const Position& position = row.position;
  const std::uint64_t layer =
      position.in_hand() << 4 | position.to_move() << 3 | position.captured();
  return (layer << kPointCount | position.tigers()) << kPointCount | position.goats();
}

// Returns the value of the position itself.
std::int8_t LabelMoves(const Oracle& oracle, BlockedGoats rule, const Position& position,
                       ActionValues& action_values) {
  action_values.fill(kIllegalAction);
  if (HasEnded(position))
    return SignOf(OutcomeFor(position.to_move(), Winner(Game(position, {rule}).Status())));
  for (const Move move : GenerateMoves(position))
    action_values[ActionOf(move)] = SignOf(oracle.OutcomeOf(position, move));
  return std::ranges::max(action_values);
}

}  // namespace

absl::Status Label(const Oracle& oracle, BlockedGoats rule, int threads,
                   std::span<const Observation> observations, std::span<std::int8_t> values,
                   std::span<ActionValues> action_values) {
  constexpr std::size_t kPerSort = 1 << 19;  // Limits the memory, and the wait for a stop.
  constexpr std::size_t kPerJob = 256;
  std::vector<RowToLabel> rows;
  for (std::size_t first = 0; first < observations.size(); first += kPerSort) {
    rows.clear();
    for (std::size_t i = first; i < std::min(first + kPerSort, observations.size()); ++i) {
      const absl::StatusOr<Position> position = CoveredPosition(oracle, observations[i]);
      if (!position.ok()) return msg::in_observation(i, position.status());
      rows.push_back({*position, i});
    }
    std::ranges::sort(rows, {}, LocalityKey);
    ParallelForParts(std::span(rows), kPerJob, threads, [&](int, std::span<RowToLabel> part, int) {
      for (const auto& [position, number] : part)
        values[number] = LabelMoves(oracle, rule, position, action_values[number]);
    });
  }
  return absl::OkStatus();
}

absl::Status CheckCovered(const Oracle& oracle, const Position& position) {
  if (oracle.Covers(position)) return absl::OkStatus();
  return msg::beyond_the_tables(position.in_hand(), oracle.last_hand());
}

}  // namespace baghchal
