#include "clients/python/arrays/states.h"

#include <algorithm>
#include <cstring>

#include "engine/rules/movegen.h"
#include "engine/system/cpu.h"
#include "engine/system/parallel.h"
#include "engine/system/seed.h"
#include "messages/python.h"

namespace baghchal {
namespace {

GameStatus StatusOfState(const Position& position, int quiet_plies, const Rules& rules) {
  return StatusOf(position, rules, HasMoves(position), /*occurrences=*/1, quiet_plies);
}

// `mask` must be clear.
void WriteMask(const Position& position, ActionMask& mask) {
  if (position.to_move() == kGoats && !position.IsSlidingPhase()) {
    // The placements are the first actions, in the order of the points.
    auto* const placements = reinterpret_cast<std::int8_t*>(mask.data());
    return WritePlane(position.empty(),
                      std::span<std::int8_t, kPointCount>(placements, kPointCount));
  }
  ForEachMove(position, [&](Move move) { mask[ActionOf(move)] = true; });
}

// Returns whether the state and its action are valid.
bool StepOne(const Rules& rules, State state, const std::int64_t* action, const StateArrays& out,
             std::size_t row) {
  if (!Position::IsIdentity(state)) return false;
  Position position = Position::FromIdentity(state);
  int quiet_plies = TopByteOf(state);
  GameStatus status = StatusOfState(position, quiet_plies, rules);
  out.rewards[row] = 0;
  if (action != nullptr && status == GameStatus::kOngoing) {
    if (!IsAction(*action) || !HasMove(position, kMoveOfAction[*action])) return false;
    const Move move = kMoveOfAction[*action];
    const Side mover = position.to_move();
    position = position.After(move);
    quiet_plies = rules.move_limit > 0 && IsQuiet(move) ? quiet_plies + 1 : 0;
    status = StatusOfState(position, quiet_plies, rules);
    out.rewards[row] = SignOf(OutcomeFor(mover, Winner(status)));
  }
  out.states[row] = Pack(position, quiet_plies);
  out.endings[row] = status;
  out.masks[row].fill(false);
  if (status == GameStatus::kOngoing) WriteMask(position, out.masks[row]);
  if (!out.observations.empty()) WriteObservation(position, out.observations[row]);
  return true;
}

}  // namespace

State StateOf(const Game& game) {
  const int limit = std::min(game.rules().move_limit, kMaxStateMoveLimit);
  return Pack(game.position(), std::min(game.quiet_plies(), limit));
}

absl::StatusOr<Game> GameOf(State state, const Rules& rules) {
  if (!Position::IsIdentity(state)) return msg::bad_state(state);
  return Game(Position::FromIdentity(state), rules, {.quiet_plies = TopByteOf(state)});
}

absl::Status StepStates(const Rules& rules, int cores, std::span<const State> states,
                        std::span<const std::int64_t> actions, const StateArrays& out) {
  // With fewer states for each thread, starting the threads would cost most of what they save.
  constexpr std::size_t kStatesWorthAThread = 2'048;
  const int threads = std::clamp(static_cast<int>(states.size() / kStatesWorthAThread), 1, cores);
  return TryParallelFor(threads, threads, [&](int part, int) {
    const std::size_t end = states.size() * (part + 1) / threads;
    std::size_t row = states.size() * part / threads;
    RunWith(BestInstructionSet(), [&] {
      while (row < end &&
             StepOne(rules, states[row], actions.empty() ? nullptr : &actions[row], out, row))
        ++row;
    });
    if (row == end) return absl::OkStatus();
    const absl::StatusOr<Game> game = GameOf(states[row], rules);
    return msg::in_state(row, game.ok() ? WhyIllegalAction(*game, actions[row]) : game.status());
  });
}

void SampleActions(std::span<const ActionMask> masks, std::uint64_t seed,
                   std::span<std::int64_t> actions) {
  for (std::size_t row = 0; row < masks.size(); ++row) {
    std::array<std::uint8_t, kActionCount + 1> legal{};
    int count = 0;
    for (int action = 0; action < kActionCount; ++action) {
      legal[count] = action;
      count += masks[row][action] ? 1 : 0;
    }
    actions[row] = count == 0 ? 0 : legal[SeedFor(seed, row) % count];
  }
}

}  // namespace baghchal
