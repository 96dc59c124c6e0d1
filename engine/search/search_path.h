// The positions from the root to the current node, joined to the game's history, for detecting
// repetitions and the move limit. The root is ply 0.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>

#include "engine/rules/game.h"
#include "engine/search/limits.h"

namespace baghchal {

class SearchPath {
 public:
  explicit SearchPath(const Game& game) : game_(game) {
    steps_[0] = {game.position().Identity(), game.quiet_plies()};
    if (HasLongHistory()) {
      in_game_.set();
      return;
    }
    for (const Position& past : game.RepeatablePositions()) in_game_.set(past.key() % kFilterBits);
  }

  // Records that `move` led to `position` at `ply`, and forgets what lay deeper.
  void Enter(int ply, Move move, const Position& position) {
    steps_[ply] = {position.Identity(), IsQuiet(move) ? steps_[ply - 1].quiet_plies + 1 : 0};
  }

  int QuietPlies(int ply) const { return steps_[ply].quiet_plies; }
  // The ply of the last placement or capture. It may lie before the root.
  int LastIrreversiblePly(int ply) const { return ply - QuietPlies(ply); }

  // If the position at `ply` counts as a repetition, returns the earliest ply involved.
  //
  // Under the draw rule, one repetition inside the tree is enough, because whoever can force it
  // once can force it again. A position from the game's history needs the full count.
  std::optional<int> FindRepetition(int ply, const Position& position) const {
    constexpr int kShortestCycle = 4;
    if (QuietPlies(ply) < kShortestCycle) return std::nullopt;
    const int since = LastIrreversiblePly(ply);
    for (int earlier = ply - kShortestCycle; earlier > 0 && earlier >= since; earlier -= 2) {
      if (steps_[earlier].identity == steps_[ply].identity) return earlier;
    }
    if (since > 0 || !in_game_[position.key() % kFilterBits]) return std::nullopt;
    if (game_.Occurrences(position) >= game_.rules().OccurrencesAllowed()) return since;
    return std::nullopt;
  }

  // Whether a position that the game has already repeated could arise below this ply.
  bool CanMeetRepeatedPosition(int ply) const {
    return has_repeated_ && LastIrreversiblePly(ply) < 0;
  }

  bool HasOccurredInGame(int ply, const Position& position) const {
    return LastIrreversiblePly(ply) < 0 && in_game_[position.key() % kFilterBits] &&
           game_.Occurrences(position) > 0;
  }

 private:
  struct Step {
    std::uint64_t identity;
    int quiet_plies;
  };
  static constexpr int kFilterBits = 4096;

  // A long history is not scanned. Any position may then have occurred, or been repeated.
  bool HasLongHistory() const { return game_.quiet_plies() > kLongHistory; }

  const Game& game_;
  const bool has_repeated_ = HasLongHistory() || game_.HasRepeated();
  std::bitset<kFilterBits> in_game_;  // A Bloom filter, which saves most look-ups in the history.
  std::array<Step, kMaxPly + 1> steps_;
};

}  // namespace baghchal
