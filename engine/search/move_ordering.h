// Puts likely moves first: the table's move, captures, killers, then the rest by their history.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "engine/rules/movegen.h"
#include "engine/search/limits.h"

namespace baghchal {

// What one thread has learned about which moves cause cutoffs.
class MoveHistory {
 public:
  static constexpr int kMaxMerit = 1 << 13;

  int Merit(Side side, Move move) const { return merit_[side][move.from][move.to]; }
  bool IsKiller(int ply, Move move) const { return killers_[ply] == move; }

  // `failed` are the moves that were tried before `best` caused a cutoff.
  void RecordCutoff(Side side, int ply, int depth, Move best, const MoveList& failed) {
    const int bonus = std::min(16 * depth * depth, kMaxMerit / 4);
    Adjust(side, best, bonus);
    for (const Move move : failed) Adjust(side, move, -bonus);
    if (!best.IsJump()) killers_[ply] = best;
  }

 private:
  // Steps shrink towards the limit, so old knowledge fades and nothing overflows.
  void Adjust(Side side, Move move, int bonus) {
    std::int16_t& merit = merit_[side][move.from][move.to];
    merit += bonus - merit * std::abs(bonus) / kMaxMerit;
  }

  std::array<std::array<std::array<std::int16_t, kPointCount>, kPointCount + 1>, 2> merit_{};
  std::array<Move, kMaxPly> killers_{};
};

// Hands out a position's moves, best first. The table's move goes out before the others are even
// generated, since it often makes them unnecessary.
class MovePicker {
 public:
  MovePicker(const Position& position, Move table_move, const MoveHistory& history, int ply)
      : position_(position), history_(history), table_move_(table_move), ply_(ply) {}

  // Move{} when none is left.
  Move Next() {
    if (stage_ == Stage::kTableMove) {
      stage_ = Stage::kGenerate;
      if (!table_move_.IsNone()) return table_move_;
    }
    if (stage_ == Stage::kGenerate) {
      stage_ = Stage::kPick;
      Generate();
    }
    if (count_ == 0) return {};
    int* best = std::max_element(ranked_.begin(), ranked_.begin() + count_);
    const int picked = std::exchange(*best, ranked_[--count_]);
    return {static_cast<Point>(picked >> 5 & 31), static_cast<Point>(picked & 31)};
  }

 private:
  enum class Stage : std::uint8_t { kTableMove, kGenerate, kPick };

  void Generate() {
    constexpr int kTier = 2 * MoveHistory::kMaxMerit;
    const Side side = position_.to_move();
    const Bitboard landings = CaptureLandings(position_);
    ForEachMove(position_, [&](Move move) {
      if (move == table_move_) return;
      // A tiger that moves to a landing point mostly captures, and a goat that does parries.
      const int rank =
          history_.Merit(side, move) + (history_.IsKiller(ply_, move) ? kTier : 0) +
          (Contains(landings, move.to) && (side == kGoats || move.IsJump()) ? 2 * kTier : 0);
      ranked_[count_++] = rank * 1024 + move.from * 32 + move.to;
    });
  }

  const Position& position_;
  const MoveHistory& history_;
  const Move table_move_;
  const int ply_;
  Stage stage_ = Stage::kTableMove;
  int count_ = 0;
  std::array<int, MoveList::kCapacity> ranked_;  // The rank, with the move in the low ten bits.
};

}  // namespace baghchal
