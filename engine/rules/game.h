// A game: its positions and moves, and the rules that it is played under.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "engine/rules/move.h"
#include "engine/rules/position.h"
#include "engine/rules/rules.h"
#include "engine/rules/symmetry.h"

namespace baghchal {

// Past so many quiet plies, a search does not go through the whole history before it starts.
inline constexpr int kLongHistory = 500;

class Game {
 public:
  explicit Game(const Position& start = Position(), const Rules& rules = Rules());

  const Position& start() const { return positions_.front(); }
  const Position& position() const { return positions_.back(); }
  // positions()[i] is the one in which moves()[i] was played.
  std::span<const Position> positions() const { return positions_; }
  std::span<const Move> moves() const { return moves_; }

  const Rules& rules() const { return rules_; }
  // The moves already played are not checked again.
  void set_rules(const Rules& rules) { rules_ = rules; }

  GameStatus Status() const;
  bool IsOver() const { return Status() != GameStatus::kOngoing; }

  // A game may be played on past a draw by repetition or by the move limit, so those two endings
  // leave this list as it is. Every other ending empties it.
  MoveList LegalMoves() const;
  bool IsLegal(Move move) const;

  // `move` must be legal.
  void Play(Move move);
  // There must be a move to take back.
  void Undo();
  // Takes back all but the first `plies` moves.
  void UndoTo(std::size_t plies);

  // A game that goes on from here, for trying moves without copying a long history. It ends as this
  // one would, but lists only its own moves and positions, so it cannot be searched. This game must
  // stay as it is while the branch is in use.
  Game Branch() const;

  // The plies since the last placement or capture.
  int quiet_plies() const { return quiet_plies_; }
  // The positions since then, including the present one. No earlier one can occur again.
  std::span<const Position> RepeatablePositions() const {
    return positions().last(quiet_plies_ + 1);
  }
  // How often `position` has occurred.
  int Occurrences(const Position& position) const;
  // Whether a position since the last placement or capture has occurred more than once.
  bool HasRepeated() const;
  // Whether `symmetry` maps the position, and all the history that still matters, onto itself.
  bool HasSymmetry(Symmetry symmetry) const;

 private:
  Rules rules_;
  std::vector<Position> positions_;
  std::vector<Move> moves_;
  absl::flat_hash_map<std::uint64_t, int> occurrences_;  // In the sliding phase, by Identity().
  int quiet_plies_ = 0;
  const Game* trunk_ = nullptr;  // Of a branch.
};

// Whether the move is neither a placement nor a capture.
constexpr bool IsQuiet(Move move) { return !move.IsPlacement() && !move.IsJump(); }

}  // namespace baghchal
