// What is kept of a finished game.
#pragma once

#include <array>
#include <deque>
#include <optional>
#include <string>

#include "protocol/formats/records/game_record.h"
#include "tuning/match/schedule/schedule.h"

namespace baghchal {

struct GameResult {
  Fixture fixture;
  std::optional<Side> winner;
  // The loser's fault, if any: "crash", "hang", "flood", "illegal move" or "time".
  std::string forfeit;
  std::string reason;                          // In words.
  std::deque<std::string> error_output;        // After a forfeit: the end of the loser's stderr.
  int moves_played = 0;                        // By the engines, after the opening.
  std::optional<std::array<int, 2>> mistakes;  // By Side. Set only if every move was judged.
  std::string pgn;
  // The same game, with its opening. Nothing if a stored `pgn` is damaged.
  std::optional<GameRecord> record;

  // These two need the record.
  std::size_t OpeningPlies() const { return record->game.moves().size() - moves_played; }
  const Position& Opening() const { return record->game.positions()[OpeningPlies()]; }

  int MovesBy(Side side) const {
    const bool moved_first = (record ? Opening().to_move() : kGoats) == side;
    return (moves_played + (moved_first ? 1 : 0)) / 2;
  }
  // Calls visit(ply) for each move that the engine on that side chose, if there is a record.
  template <typename Visitor>
  void ForEachMoveBy(Side side, const Visitor& visit) const {
    if (!record) return;
    const std::size_t first = OpeningPlies() + (Opening().to_move() == side ? 0 : 1);
    for (std::size_t ply = first; ply < record->game.moves().size(); ply += 2) visit(ply);
  }
  bool IsForfeitBy(Side side) const { return !forfeit.empty() && winner == Opponent(side); }
};

}  // namespace baghchal
