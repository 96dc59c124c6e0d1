#include "clients/python/arrays/game_batch.h"

#include <algorithm>
#include <cstring>

#include "engine/rules/movegen.h"
#include "engine/system/parallel.h"
#include "engine/system/resources.h"
#include "engine/system/seed.h"
#include "messages/python.h"

namespace baghchal {
namespace {

// With fewer games for each thread, starting the threads would cost most of what they save.
constexpr int kGamesWorthAThread = 2'048;
// Each game's history is a separate allocation, so it is prefetched while earlier games move.
constexpr std::size_t kGamesFetchedAhead = 4;

void PrefetchHistory(const Game& game) {
  __builtin_prefetch(&game.position());
  __builtin_prefetch(&game.position() + 1);
  __builtin_prefetch(game.moves().data() + game.moves().size());
}

}  // namespace

void GameBatch::Slot::Observe(Observation& observation, ActionMask& mask) {
  WriteObservation(game.position(), observation);
  int count = 0;
  const auto add = [&](Move move) { mask[legal_actions[count++] = ActionOf(move)] = true; };
  if (game.rules().repetition == Repetition::kDraw) {
    ForEachMove(game.position(), add);  // The same moves, without making a list first.
  } else {
    std::ranges::for_each(game.LegalMoves(), add);
  }
  action_count = count;
}

bool GameBatch::Slot::Allows(std::int64_t action) const {
  return IsAction(action) &&
         std::memchr(legal_actions.data(), static_cast<int>(action), action_count) != nullptr;
}

void GameBatch::Slot::Advance(std::int64_t action, const BatchArrays& out, std::size_t row) {
  if (action != kPass) game.Play(kMoveOfAction[action]);
  Observe(out.observations[row], out.masks[row]);
  // Game::Status would look for a move again.
  const Position& position = game.position();
  const int occurrences = position.IsSlidingPhase() ? game.Occurrences(position) : 1;
  const GameStatus status =
      StatusOf(position, game.rules(), action_count > 0, occurrences, game.quiet_plies());
  out.reached[row] = Pack(position, static_cast<int>(status));
  out.have_ended[row] = status != GameStatus::kOngoing;
  out.rewards[row] = 0;
  if (status == GameStatus::kOngoing) return;

  out.rewards[row] = SignOf(OutcomeFor(Opponent(position.to_move()), Winner(status)));
  last_moves.assign(game.moves().begin() + start_plies, game.moves().end());
  game.UndoTo(start_plies);  // A new Game would have to allocate its history again.
  out.masks[row] = {};
  Observe(out.observations[row], out.masks[row]);
}

GameBatch::GameBatch(std::size_t size, std::span<const Start> starts)
    : threads_(std::clamp(static_cast<int>(size) / kGamesWorthAThread, 1, CoreCount())) {
  slots_.reserve(size);
  for (std::size_t i = 0; i < size; ++i) {
    const auto& [game, start_plies] = starts[i % starts.size()];
    slots_.push_back({.game = game, .start_plies = start_plies});
    Observation unused_observation;
    ActionMask unused_mask{};
    slots_.back().Observe(unused_observation, unused_mask);
  }
}

Game GameBatch::LastFinished(std::size_t index) const {
  const Slot& slot = slots_.at(index);
  Game game = slot.game;
  game.UndoTo(slot.start_plies);
  for (const Move move : slot.last_moves) game.Play(move);
  return game;
}

void GameBatch::Reset(const BatchArrays& out) {
  Clear(out.masks);
  for (std::size_t i = 0; i < size(); ++i) {
    slots_[i].game.UndoTo(slots_[i].start_plies);
    slots_[i].Advance(kPass, out, i);
  }
}

absl::Status GameBatch::Step(std::span<const std::int64_t> actions, bool may_pass,
                             const BatchArrays& out) {
  for (std::size_t i = 0; i < size(); ++i) {
    if (!slots_[i].Allows(actions[i]) && !(may_pass && actions[i] == kPass))
      return msg::in_game(i, WhyIllegalAction(slots_[i].game, actions[i]));
  }
  ParallelFor(threads_, threads_, [&](int part, int) {
    const std::size_t first = size() * part / threads_;
    const std::size_t end = size() * (part + 1) / threads_;
    Clear(out.masks.subspan(first, end - first));
    for (std::size_t i = first; i < end; ++i) {
      if (i + kGamesFetchedAhead < end) PrefetchHistory(slots_[i + kGamesFetchedAhead].game);
      slots_[i].Advance(actions[i], out, i);
    }
  });
  return absl::OkStatus();
}

void GameBatch::SampleActions(std::uint64_t seed, std::span<std::int64_t> actions) const {
  for (std::size_t i = 0; i < size(); ++i)
    actions[i] = slots_[i].legal_actions[SeedFor(seed, i) % slots_[i].action_count];
}

}  // namespace baghchal
