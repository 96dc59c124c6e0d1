// What the tables say about the positions of one search.
//
// The tables know nothing of history or of the move limit. A value that those could make untrue is
// only advice: it steers the search, and is never called proven.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>

#include "engine/rules/game.h"
#include "engine/search/root_moves.h"
#include "engine/tables/tablebase.h"

namespace baghchal {

// Safe to share between threads.
class TableGuide {
 public:
  // `give_up` is asked before each read from the disk.
  TableGuide(const Tablebase& tables, const Game& game, std::function<bool()> give_up = {});

  // `ply` is the position's distance from the root, and `quiet_plies` its distance from the last
  // placement or capture. Nothing if the tables lack it, or time has run out.
  std::optional<Advice> Consult(const Position& position, int ply, int quiet_plies) const;
  std::optional<Advice> ConsultRoot() const {
    return Consult(game_.position(), 0, game_.quiet_plies());
  }
  // The value as the tables have it.
  std::optional<TableValue> Probe(const Position& position) const;

  // Probes the moves, those that the network likes first, and sorts them by their values. Returns
  // whether every move got one. Any other is left to the search.
  bool Rank(RootMoves& moves, const Network& network) const;

  std::uint64_t hits() const { return hits_; }

 private:
  void FindBlockedWins();
  bool Holds(const TableValue& value, Side to_move, int ply, int quiet_plies) const;

  const Tablebase& tables_;
  const Game& game_;
  const std::function<bool()> give_up_;
  // For each side, the distance of its shortest win among the positions that may not stand again.
  // Distances fall with every ply of a won game, so a win that is no longer meets none of them.
  std::array<int, 2> shortest_blocked_win_ = {kLongestWin, kLongestWin};
  mutable std::atomic<std::uint64_t> hits_ = 0;
};

}  // namespace baghchal
