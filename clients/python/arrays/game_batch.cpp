#include "clients/python/arrays/game_batch.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "engine/system/parallel.h"
#include "engine/system/resources.h"
#include "engine/system/seed.h"
#include "messages/python.h"
#include "protocol/formats/notation/move_text.h"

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

// One long fill is far quicker than many short ones.
void Clear(std::span<ActionMask> masks) { std::memset(masks.data(), 0, masks.size_bytes()); }

}  // namespace

void GameBatch::Slot::Observe(Observation& observation, ActionMask& mask) {
  WriteObservation(game.position(), observation);
  int count = 0;
  for (const Move move : game.LegalMoves()) mask[legal_actions[count++] = ActionOf(move)] = true;
  action_count = count;
}

bool GameBatch::Slot::Allows(std::int64_t action) const {
  return action >= 0 && action < kActionCount &&
         std::memchr(legal_actions.data(), static_cast<int>(action), action_count) != nullptr;
}

absl::Status GameBatch::Slot::WhyNot(std::int64_t action) const {
  if (action < 0 || action >= kActionCount)
    return msg::action_out_of_range(kActionCount - 1, action);
  const Move move = kMoveOfAction[action];
  return msg::illegal_action(action, FormatMove(move), WhyIllegal(game, move).error);
}

GameBatch::GameBatch(int size, const Rules& rules)
    : slots_(size), threads_(std::clamp(size / kGamesWorthAThread, 1, CoreCount())) {
  for (int i = 0; i < size; ++i) SetGame(i, Game(Position(), rules));
}

void GameBatch::SetGame(std::size_t index, Game game) {
  Observation unused_observation;
  ActionMask unused_mask{};
  slots_.at(index).game = std::move(game);
  slots_[index].Observe(unused_observation, unused_mask);
}

void GameBatch::Reset(std::span<Observation> observations, std::span<ActionMask> masks) {
  Clear(masks);
  for (std::size_t i = 0; i < size(); ++i) {
    slots_[i].game.UndoTo(0);
    slots_[i].Observe(observations[i], masks[i]);
  }
}

absl::Status GameBatch::Step(std::span<const std::int64_t> actions,
                             std::span<Observation> observations, std::span<ActionMask> masks,
                             std::span<float> rewards, std::span<bool> have_ended) {
  for (std::size_t i = 0; i < size(); ++i) {
    if (!slots_[i].Allows(actions[i])) return msg::in_game(i, slots_[i].WhyNot(actions[i]));
  }
  ParallelFor(threads_, threads_, [&](int part, int) {
    const std::size_t first = size() * part / threads_;
    const std::size_t end = size() * (part + 1) / threads_;
    Clear(masks.subspan(first, end - first));
    for (std::size_t i = first; i < end; ++i) {
      if (i + kGamesFetchedAhead < end) PrefetchHistory(slots_[i + kGamesFetchedAhead].game);
      Game& game = slots_[i].game;
      const Side mover = game.position().to_move();
      game.Play(kMoveOfAction[actions[i]]);
      const GameStatus status = game.Status();
      rewards[i] = SignOf(OutcomeFor(mover, Winner(status)));
      have_ended[i] = status != GameStatus::kOngoing;
      if (have_ended[i]) game.UndoTo(0);  // A new Game would have to allocate its history again.
      slots_[i].Observe(observations[i], masks[i]);
    }
  });
  return absl::OkStatus();
}

void GameBatch::SampleActions(std::uint64_t seed, std::span<std::int64_t> actions) const {
  for (std::size_t i = 0; i < size(); ++i)
    actions[i] = slots_[i].legal_actions[SeedFor(seed, i) % slots_[i].action_count];
}

}  // namespace baghchal
