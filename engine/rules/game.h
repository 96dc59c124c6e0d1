// A game: its positions and moves, and the rules that it is played under.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "engine/rules/move.h"
#include "engine/rules/position.h"
#include "engine/rules/rules.h"
#include "engine/rules/symmetry.h"

namespace baghchal {

// Beyond this many quiet plies, a search does not scan the game's history, which would be slow.
inline constexpr int kLongHistory = 500;

// What is known of the play that led to a game's first position.
struct MoveCounters {
  int quiet_plies = 0;  // They count towards the move limit.
  int move_number = 1;  // Of the game's first move.

  bool operator==(const MoveCounters&) const = default;
};

class Game {
 public:
  explicit Game(const Position& start = Position(), const Rules& rules = Rules(),
                const MoveCounters& counters = {});

  const Position& start() const { return positions_.front(); }
  const MoveCounters& start_counters() const { return start_counters_; }
  void set_first_move_number(int number) { start_counters_.move_number = number; }
  // The same game, before its first move.
  Game AtStart() const { return Game(start(), rules_, start_counters_); }
  const Position& position() const { return positions_.back(); }
  // positions()[i] is the one in which moves()[i] was played.
  std::span<const Position> positions() const { return positions_; }
  std::span<const Move> moves() const { return moves_; }

  const Rules& rules() const { return rules_; }
  // Does not check that the moves already played are legal under the new rules.
  void set_rules(const Rules& rules) { rules_ = rules; }

  GameStatus Status() const;
  bool IsOver() const { return Status() != GameStatus::kOngoing; }

  // Players may go on past a draw by repetition or by the move limit, so the list is not empty
  // after those two endings. It is empty after any other.
  MoveList LegalMoves() const;
  bool IsLegal(Move move) const;

  // `move` must be legal.
  void Play(Move move);
  // There must be a move to take back.
  void Undo();
  // Takes back all but the first `plies` moves.
  void UndoTo(std::size_t plies);

  // A cheap continuation of this game, for trying moves without copying a long history. Repetition
  // and the move limit work as in this game, but it lists only its own moves and positions, so it
  // cannot be searched. This game must not change while the branch is in use.
  Game Branch() const;

  // The plies since the last placement or capture.
  int quiet_plies() const { return quiet_plies_; }
  // The positions since the last placement or capture. No earlier one can occur again.
  std::span<const Position> RepeatablePositions() const {
    return positions().last(std::min<std::size_t>(quiet_plies_ + 1, positions_.size()));
  }
  int Occurrences(const Position& position) const;
  // Whether `move` would repeat a position for the third time, and whether any legal move would.
  bool DrawsByRepetition(Move move) const;
  bool CanDrawByRepetition() const;
  // Whether a position since the last placement or capture has occurred more than once.
  bool HasRepeated() const;
  // Whether `symmetry` maps the position, and all the history that still matters, onto itself.
  bool HasSymmetry(Symmetry symmetry) const;

 private:
  // Takes one occurrence off the position's count.
  void Forget(const Position& position);
  void RecountQuietPlies();

  Rules rules_;
  MoveCounters start_counters_;
  std::vector<Position> positions_;
  std::vector<Move> moves_;
  absl::flat_hash_map<std::uint64_t, int> occurrences_;  // In the sliding phase, by Identity().
  int quiet_plies_;
  const Game* trunk_ = nullptr;  // The game that this is a branch of, if any.
};

// Whether the move is neither a placement nor a capture.
constexpr bool IsQuiet(Move move) { return !move.IsPlacement() && !move.IsJump(); }

}  // namespace baghchal
