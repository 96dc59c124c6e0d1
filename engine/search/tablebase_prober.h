// Probes the tablebase for one search.
//
// The tablebase knows nothing of repetitions or the move limit. A value that those could change is
// marked as not proven, and only guides the search.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>

#include "engine/eval/network.h"
#include "engine/rules/game.h"
#include "engine/search/root_moves.h"
#include "engine/tables/tablebase.h"

namespace baghchal {

// Its const functions are safe to share between threads.
class TablebaseProber {
 public:
  // `give_up` is polled before each read from the disk.
  TablebaseProber(const Tablebase& tablebase, const Game& game, std::function<bool()> give_up = {});

  // Updates the prober after a move in the game. This is cheaper than making a new one.
  void FollowLastMove();

  // `ply` is the position's distance from the root, and `quiet_plies` its distance from the last
  // placement or capture. Returns nothing if the tablebase lacks the position or time has run out.
  std::optional<TablebaseHit> Probe(const Position& position, int ply, int quiet_plies) const;
  std::optional<TablebaseHit> ProbeRoot() const {
    return Probe(game_.position(), 0, game_.quiet_plies());
  }
  // Like ProbeRoot, but for a value that the caller has already looked up.
  TablebaseHit AtRoot(const ExactValue& value) const {
    return {value, IsProven(value, game_.position().to_move(), 0, game_.quiet_plies())};
  }
  // The stored value, whatever the history.
  std::optional<ExactValue> RawValue(const Position& position) const;

  // Probes the root moves, in the order of their StaticEvaluation in case time runs out, and sorts
  // them by value. Returns whether every move got a value.
  bool Rank(RootMoves& moves, const Network* network) const;

  std::uint64_t hits() const { return hits_; }

 private:
  void NoteIfUnrepeatable(const Position& past);
  bool IsProven(const ExactValue& value, Side to_move, int ply, int quiet_plies) const;

  const Tablebase& tablebase_;
  const Game& game_;
  const std::function<bool()> give_up_;
  // For each side, its shortest win from a game position that must not occur again. Distance to
  // mate falls at every ply, so a win that is no longer than this never reaches such a position.
  std::array<int, 2> longest_safe_win_ = {kLongestWin, kLongestWin};
  mutable std::atomic<std::uint64_t> hits_ = 0;
};

}  // namespace baghchal
