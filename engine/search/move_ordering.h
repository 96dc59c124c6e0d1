// Move ordering: the hash move, captures, the killer move, then the rest by the history heuristic.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <utility>

#include "engine/rules/movegen.h"
#include "engine/search/limits.h"

namespace baghchal {

// One thread's history heuristic and killer moves.
class MoveHistory {
 public:
  static constexpr int kMaxScore = 1 << 13;

  int ScoreOf(Side side, Move move) const { return scores_[side][move.from][move.to]; }
  bool IsKiller(int ply, Move move) const { return killers_[ply] == move; }

  // `failed` are the moves that were tried before `best` caused a cutoff.
  void RecordCutoff(Side side, int ply, int depth, Move best, const MoveList& failed) {
    const int bonus = std::min(16 * depth * depth, kMaxScore / 4);
    Adjust(side, best, bonus);
    for (const Move move : failed) Adjust(side, move, -bonus);
    if (!best.IsJump()) killers_[ply] = best;
  }

 private:
  // History gravity: updates shrink near the limit, so old results fade and nothing overflows.
  void Adjust(Side side, Move move, int bonus) {
    std::int16_t& score = scores_[side][move.from][move.to];
    score += bonus - score * std::abs(bonus) / kMaxScore;
  }

  std::array<std::array<std::array<std::int16_t, kPointCount>, kPointCount + 1>, 2> scores_{};
  std::array<Move, kMaxPly> killers_{};
};

// Returns a position's moves, best first. The hash move comes before the others are generated,
// since it often causes a cutoff.
class MovePicker {
 public:
  MovePicker(const Position& position, Move hash_move, const MoveHistory& history, int ply)
      : position_(position), history_(history), hash_move_(hash_move), ply_(ply) {}

  // Move{} when none is left.
  Move Next() {
    if (stage_ == Stage::kHashMove) {
      stage_ = Stage::kGenerate;
      if (!hash_move_.IsNone()) return hash_move_;
    }
    if (stage_ == Stage::kGenerate) {
      stage_ = Stage::kPick;
      Generate();
    }
    if (count_ == 0) return {};
    const auto best = std::max_element(ranked_.begin(), ranked_.begin() + count_);
    const int picked = std::exchange(*best, ranked_[--count_]);
    return {static_cast<Point>(picked >> 5 & 31), static_cast<Point>(picked & 31)};
  }

 private:
  enum class Stage : std::uint8_t { kHashMove, kGenerate, kPick };

  void Generate() {
    constexpr int kTier = 2 * MoveHistory::kMaxScore;
    const Side side = position_.to_move();
    const Bitboard landings = CaptureLandings(position_);
    ForEachMove(position_, [&](Move move) {
      if (move == hash_move_) return;
      // Captures, and goat moves that block a capture, come first.
      const int rank =
          history_.ScoreOf(side, move) + (history_.IsKiller(ply_, move) ? kTier : 0) +
          (Contains(landings, move.to) && (side == kGoats || move.IsJump()) ? 2 * kTier : 0);
      ranked_[count_++] = rank * 1024 + move.from * 32 + move.to;
    });
  }

  const Position& position_;
  const MoveHistory& history_;
  const Move hash_move_;
  const int ply_;
  Stage stage_ = Stage::kHashMove;
  int count_ = 0;
  std::array<int, MoveList::kCapacity> ranked_;  // The rank, with the move in the low ten bits.
};

}  // namespace baghchal
