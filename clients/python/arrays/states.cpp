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

// A point's slides are consecutive actions. `targets` has where each ends, and then empty sets.
struct SlidesFrom {
  int first_action;
  std::array<Bitboard, kDirections.size()> targets;
};

constexpr auto kSlidesFrom = [] {
  std::array<SlidesFrom, kPointCount> table{};
  for (const Point from : PointsOf(kAllPoints)) {
    table[from].first_action = ActionOf({from, FirstPoint(kStepsFrom[from])});
    int count = 0;
    for (const Point to : PointsOf(kStepsFrom[from])) table[from].targets[count++] = Bit(to);
  }
  return table;
}();

// Writing eight flags for every piece is quicker than a loop over its slides, whose end the
// processor cannot predict. The flags past a piece's own belong to actions that are written later.
void WriteSlides(Bitboard pieces, Bitboard empty, ActionMask& mask) {
  for (const Point from : PointsOf(pieces)) {
    const auto& [first_action, targets] = kSlidesFrom[from];
    std::array<bool, kDirections.size()> flags;
    for (std::size_t i = 0; i < flags.size(); ++i) flags[i] = (targets[i] & empty) != 0;
    std::memcpy(&mask[first_action], flags.data(), flags.size());
  }
}

// `mask` must be clear.
void WriteMask(const Position& position, ActionMask& mask) {
  if (position.to_move() == kTigers) {
    WriteSlides(position.tigers(), position.empty(), mask);
    ForEachJump(position, [&](Move move) { mask[ActionOf(move)] = true; });
  } else if (position.IsSlidingPhase()) {
    WriteSlides(position.goats(), position.empty(), mask);
  } else {
    // The placements are the first actions, in the order of the points.
    WritePlane(position.empty(), std::span<std::int8_t, kPointCount>(
                                     reinterpret_cast<std::int8_t*>(mask.data()), kPointCount));
  }
}

// Returns whether the state and its action are valid.
bool StepOne(const Rules& rules, State state, const std::int64_t* action, const StateArrays& out,
             std::size_t row) {
  if (!Position::IsIdentity(state)) return false;
  Position position = Position::FromIdentity(state);
  int quiet_plies = TopByteOf(state);
  const auto status_if = [&](bool can_move) {
    return StatusOf(position, rules, can_move, /*occurrences=*/1, quiet_plies);
  };
  const bool is_played = action != nullptr && IsAction(*action) &&
                         HasMove(position, kMoveOfAction[*action]) &&
                         status_if(true) == GameStatus::kOngoing;
  if (is_played) {
    const Move move = kMoveOfAction[*action];
    position = position.After(move);
    quiet_plies = rules.move_limit > 0 && IsQuiet(move) ? quiet_plies + 1 : 0;
  }
  const GameStatus status = status_if(HasMoves(position));
  if (action != nullptr && !is_played && status == GameStatus::kOngoing) return false;

  out.states[row] = Pack(position, quiet_plies);
  out.endings[row] = status;
  out.rewards[row] =
      is_played ? SignOf(OutcomeFor(Opponent(position.to_move()), Winner(status))) : 0;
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
  constexpr std::size_t kStatesWorthAThread = 8'192;
  const int threads = std::clamp(static_cast<int>(states.size() / kStatesWorthAThread), 1, cores);
  return TryParallelFor(threads, threads, [&](int part, int) {
    const std::size_t end = states.size() * (part + 1) / threads;
    std::size_t row = states.size() * part / threads;
    Clear(out.masks.subspan(row, end - row));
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
