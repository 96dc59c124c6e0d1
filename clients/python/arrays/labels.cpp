#include "clients/python/arrays/labels.h"

#include <algorithm>

#include "engine/rules/game.h"
#include "engine/rules/movegen.h"
#include "engine/system/parallel.h"
#include "engine/system/status_macros.h"
#include "messages/python.h"

namespace baghchal {
namespace {

absl::Status LabelOne(const Oracle& oracle, BlockedGoats rule, const Observation& observation,
                      std::int8_t& value, ActionValues& action_values) {
  ASSIGN_OR_RETURN(const Position position, PositionOf(observation));
  action_values.fill(kIllegalAction);
  if (HasEnded(position)) {
    value = SignOf(OutcomeFor(position.to_move(), Winner(Game(position, {rule}).Status())));
    return absl::OkStatus();
  }
  RETURN_IF_ERROR(CheckCovered(oracle, position));
  for (const Move move : GenerateMoves(position))
    action_values[ActionOf(move)] = SignOf(oracle.OutcomeOf(position, move));
  value = std::ranges::max(action_values);
  return absl::OkStatus();
}

}  // namespace

absl::Status Label(const Oracle& oracle, BlockedGoats rule, int threads,
                   std::span<const Observation> observations, std::span<std::int8_t> values,
                   std::span<ActionValues> action_values) {
  constexpr std::size_t kPerJob = 256;
  const std::size_t count = observations.size();
  return TryParallelFor((count + kPerJob - 1) / kPerJob, threads, [&](std::size_t job, int) {
    for (std::size_t i = job * kPerJob; i < std::min((job + 1) * kPerJob, count); ++i) {
      const absl::Status status =
          LabelOne(oracle, rule, observations[i], values[i], action_values[i]);
      if (!status.ok()) return msg::in_observation(i, status);
    }
    return absl::OkStatus();
  });
}

absl::Status CheckCovered(const Oracle& oracle, const Position& position) {
  if (oracle.Covers(position)) return absl::OkStatus();
  return msg::beyond_the_tables(position.in_hand(), oracle.last_hand());
}

}  // namespace baghchal
