// A move, and a list of them that needs no allocation.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>

#include "engine/rules/board.h"

namespace baghchal {

// A placement comes from kInHand. Move{} is "no move"; plain `Move move;` is uninitialised, which
// keeps lists cheap to make.
struct Move {
  Point from;
  Point to;

  static constexpr Move Placement(Point point) { return {kInHand, point}; }

  constexpr bool IsNone() const { return from == to; }
  constexpr bool IsPlacement() const { return from == kInHand; }
  constexpr bool IsJump() const { return !IsPlacement() && Contains(kJumpsFrom[from], to); }
  constexpr bool IsDiagonal() const {
    return !IsPlacement() && FileOf(from) != FileOf(to) && RankOf(from) != RankOf(to);
  }
  // The point of the goat that a jump captures.
  constexpr Point Victim() const { return Between(from, to); }

  constexpr bool operator==(const Move&) const = default;
};

class MoveList {
 public:
  // The board has 56 lines between points, and each carries at most one move.
  static constexpr int kCapacity = 56;

  void push_back(Move move) {
    assert(size_ < kCapacity);
    moves_[size_++] = move;
  }
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Move& operator[](std::size_t index) { return moves_[index]; }
  const Move& operator[](std::size_t index) const { return moves_[index]; }
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return moves_.data() + size_; }

 private:
  std::array<Move, kCapacity> moves_;
  int size_ = 0;
};

}  // namespace baghchal
