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
  // `give_up` is asked before each read from the disk.
  TablebaseProber(const Tablebase& tablebase, const Game& game, std::function<bool()> give_up = {});

  // Keeps up with a move that was played in the game, at less cost than a new prober.
  void FollowLastMove();

  // `ply` is the position's distance from the root, and `quiet_plies` its distance from the last
  // placement or capture. Nothing if the tablebase lacks it, or time has run out.
  std::optional<TablebaseHit> Probe(const Position& position, int ply, int quiet_plies) const;
  std::optional<TablebaseHit> ProbeRoot() const {
    return Probe(game_.position(), 0, game_.quiet_plies());
  }
  // The same for a value of the game's last position that is known already.
  TablebaseHit AtRoot(const ExactValue& value) const {
    return {value, IsProven(value, game_.position().to_move(), 0, game_.quiet_plies())};
  }
  // The stored value, whatever the history.
  std::optional<ExactValue> RawValue(const Position& position) const;

  // Probes the moves, those that the network likes first, and sorts them by their values. Returns
  // whether every move got one. Any other is left to the search.
  bool Rank(RootMoves& moves, const Network& network) const;

  std::uint64_t hits() const { return hits_; }

 private:
  void NoteIfBlocked(const Position& past);
  bool IsProven(const ExactValue& value, Side to_move, int ply, int quiet_plies) const;

  const Tablebase& tablebase_;
  const Game& game_;
  const std::function<bool()> give_up_;
  // For each side, its shortest win from a position that may not occur again. The distance falls at
  // every ply of a won game, so a win of at most this length never reaches such a position.
  std::array<int, 2> shortest_blocked_win_ = {kLongestWin, kLongestWin};
  mutable std::atomic<std::uint64_t> hits_ = 0;
};

}  // namespace baghchal
