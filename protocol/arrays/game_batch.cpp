#include "protocol/arrays/game_batch.h"

#include <algorithm>

#include "protocol/notation/move_text.h"
#include "protocol/text/words.h"

namespace baghchal {

void GameBatch::Slot::Restart() {
  game = Game(Position(), game.rules());
  legal_moves = game.LegalMoves();
}

absl::Status GameBatch::Slot::Check(std::int64_t action) const {
  if (action < 0 || action >= kActionCount)
    return Refuse("an action must be from 0 to ", kActionCount - 1, ", not ", action);
  const Move move = kMoveOfAction[action];
  if (std::ranges::find(legal_moves, move) != legal_moves.end()) return absl::OkStatus();
  return Refuse("action ", action, " (", FormatMove(move),
                ") is illegal: ", WhyIllegal(game, move).explanation);
}

GameBatch::GameBatch(int size, const Rules& rules, std::uint64_t seed)
    : slots_(size, {Game(Position(), rules)}), random_(seed) {
  Reset();
}

void GameBatch::Reset() {
  for (Slot& slot : slots_) slot.Restart();
}

absl::Status GameBatch::Step(std::span<const std::int64_t> actions, std::span<float> rewards,
                             std::span<bool> have_ended) {
  for (std::size_t i = 0; i < size(); ++i) {
    if (const absl::Status status = slots_[i].Check(actions[i]); !status.ok())
      return Refuse("game ", i, ": ", MessageOf(status));
  }
  for (std::size_t i = 0; i < size(); ++i) {
    Slot& slot = slots_[i];
    const Side mover = slot.game.position().to_move();
    slot.game.Play(kMoveOfAction[actions[i]]);
    const GameStatus status = slot.game.Status();
    rewards[i] = static_cast<float>(SignOf(OutcomeFor(mover, Winner(status))));
    have_ended[i] = status != GameStatus::kOngoing;
    if (have_ended[i]) {
      slot.Restart();
    } else {
      slot.legal_moves = slot.game.LegalMoves();
    }
  }
  return absl::OkStatus();
}

void GameBatch::Observe(std::span<Observation> observations, std::span<ActionMask> masks) const {
  for (std::size_t i = 0; i < size(); ++i) {
    WriteObservation(slots_[i].game.position(), observations[i]);
    WriteMask(slots_[i].legal_moves, masks[i]);
  }
}

void GameBatch::DrawActions(std::span<std::int64_t> actions) {
  for (std::size_t i = 0; i < size(); ++i)
    actions[i] = ActionOf(random_.Pick(slots_[i].legal_moves));
}

}  // namespace baghchal
