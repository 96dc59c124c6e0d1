// The exact value of a position from the values of those a few plies later.
#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "engine/rules/movegen.h"
#include "engine/tables/format.h"

namespace baghchal {

// Alpha-beta over ExactValue::SortKey. `stored(position)` returns the value of a position `plies`
// ahead, or nothing if that is missing. Without `distances`, all wins are equal.
template <typename Stored>
class Lookahead {
 public:
  Lookahead(BlockedGoats rule, bool distances, const Stored& stored)
      : rule_(rule), distances_(distances), stored_(stored) {}

  // Gives up at the first value that is missing.
  std::optional<ExactValue> Value(const Position& position, int plies) {
    const ExactValue value = SearchRoot(position, plies);
    return has_missed_ ? std::nullopt : std::optional(value);
  }

  // Takes the missing values first for the worst that they could be, and then for the best.
  ValueBounds Bounds(const Position& position, int plies) {
    const Outcome worst = plies % 2 == 0 ? Outcome::kLoss : Outcome::kWin;
    assumed_ = {worst};
    const ExactValue lower = SearchRoot(position, plies);
    assumed_ = {Reversed(worst)};
    return {lower, has_missed_ ? SearchRoot(position, plies) : lower};
  }

 private:
  static constexpr int kSoonestWin = -ExactValue::EndsIn(0).SortKey();

  ExactValue SearchRoot(const Position& position, int plies) {
    // Telling a draw from a decided game is much cheaper than finding a distance.
    const bool draw_first = distances_ && plies > 1;
    int key = draw_first ? Search(position, 0, plies, -1, 1) : 0;
    if (!draw_first || key != 0) {
      key = Search(position, 0, plies, key > 0 ? 0 : -kSoonestWin, key < 0 ? 0 : kSoonestWin);
    }
    if (key == 0) return {};
    const bool is_assumed = has_missed_ && std::abs(key) == kSoonestWin;
    if (distances_ && !is_assumed) return ExactValue::EndsIn(kSoonestWin - std::abs(key));
    return {.outcome = key > 0 ? Outcome::kWin : Outcome::kLoss};
  }

  int KeyAt(int ply, ExactValue value) const {
    value.plies = distances_ && value.plies ? std::optional(*value.plies + ply) : std::nullopt;
    return value.SortKey();
  }

  int Search(const Position& position, int ply, int last_ply, int alpha, int beta) {
    if (position.captured() == kCapturesToWin) return KeyAt(ply, ExactValue::EndsIn(0));
    if (ply == last_ply) {
      const std::optional<ExactValue> value = stored_(position);
      has_missed_ |= !value;
      return KeyAt(ply, value ? *value : assumed_.value_or(ExactValue()));
    }
    MoveList moves = GenerateMoves(position);
    if (moves.empty()) {
      return Winner(StatusWithoutMoves(position.to_move(), rule_))
                 ? KeyAt(ply, ExactValue::EndsIn(0))
                 : 0;
    }
    PutLikeliestFirst(position, killers_[ply], moves);
    for (const Move move : moves) {
      const int key = -Search(position.After(move), ply + 1, last_ply, -beta, -alpha);
      if (key > alpha) killers_[ply] = move;
      alpha = std::max(alpha, key);
      if (alpha >= beta || (has_missed_ && !assumed_)) break;
    }
    return alpha;
  }

  // Move ordering: the killer move, then captures or the goats' moves that block a capture.
  static void PutLikeliestFirst(const Position& position, Move killer, MoveList& moves) {
    const Bitboard landings = position.to_move() == kGoats ? CaptureLandings(position) : 0;
    for (int i = 0, parries = 0; i < moves.size(); ++i) {
      if (Contains(landings, moves[i].to)) std::swap(moves[i], moves[parries++]);
    }
    for (int i = 1; i < moves.size(); ++i) {
      if (moves[i] == killer) std::rotate(&moves[0], &moves[i], &moves[i] + 1);
    }
  }

  const BlockedGoats rule_;
  const bool distances_;
  const Stored& stored_;
  std::array<Move, 2 * kHandsPerFile> killers_{};
  std::optional<ExactValue> assumed_;  // In place of a missing value.
  bool has_missed_ = false;
};

}  // namespace baghchal
