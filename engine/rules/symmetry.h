// The eight rotations and reflections of the board.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/rules/board.h"
#include "engine/rules/move.h"
#include "engine/rules/position.h"

namespace baghchal {

class Symmetry {
 public:
  // The identity.
  constexpr Symmetry() = default;
  // `steps` is a mask of kMirrorFiles, kMirrorRanks and kTranspose, which apply in that order.
  constexpr explicit Symmetry(int steps) : steps_(steps) {}

  constexpr Bitboard operator()(Bitboard points) const { return OfEachBoard(points); }

  // Transforms two bitboards at once if they are packed into the halves of a 64-bit word.
  template <typename Word>
  constexpr Word OfEachBoard(Word points) const {
    if ((steps_ & kMirrorFiles) != 0) points = Swap(Swap(points, kFileA, 4), kFileA << 1, 2);
    if ((steps_ & kMirrorRanks) != 0) points = Swap(Swap(points, kRank1, 20), kRank1 << 5, 10);
    if ((steps_ & kTranspose) != 0) {
#pragma GCC unroll 4
      for (int offset = 1; offset < kBoardWidth; ++offset) {
        // The diagonal `offset` files right of the long one trades places with its mirror image.
        const Bitboard diagonal = (kLongDiagonal >> 6 * offset) << offset;
        points = Swap(points, diagonal, 4 * offset);
      }
    }
    return points;
  }

  constexpr Point operator()(Point point) const {
    return point == kInHand ? point : FirstPoint((*this)(Bit(point)));
  }

  constexpr Move operator()(Move move) const { return {(*this)(move.from), (*this)(move.to)}; }

  constexpr Position operator()(const Position& position) const {
    return {(*this)(position.tigers()), (*this)(position.goats()), position.to_move(),
            position.in_hand()};
  }

  // Every symmetry is its own inverse, except the two quarter turns, which undo each other.
  constexpr Symmetry Inverse() const {
    const bool is_quarter_turn =
        steps_ == (kTranspose | kMirrorFiles) || steps_ == (kTranspose | kMirrorRanks);
    return Symmetry(is_quarter_turn ? steps_ ^ kMirrorFiles ^ kMirrorRanks : steps_);
  }

  constexpr int index() const { return steps_; }
  constexpr bool operator==(const Symmetry&) const = default;

 private:
  static constexpr int kMirrorFiles = 1;
  static constexpr int kMirrorRanks = 2;
  static constexpr int kTranspose = 4;
  static constexpr Bitboard kFileA = 0b00001'00001'00001'00001'00001;
  static constexpr Bitboard kRank1 = 0b11111;
  static constexpr Bitboard kLongDiagonal = 0b10000'01000'00100'00010'00001;

  // A delta swap: exchanges the bits of `low` with those `distance` above them.
  template <typename Word>
  static constexpr Word Swap(Word points, Bitboard low, int distance) {
    constexpr auto kEachBoard = static_cast<Word>(0x1'0000'0001);
    const Word differing = (points ^ points >> distance) & low * kEachBoard;
    return points ^ differing ^ differing << distance;
  }

  std::uint8_t steps_ = 0;
};

// The identity comes first.
inline constexpr std::array<Symmetry, 8> kSymmetries = {Symmetry(0), Symmetry(1), Symmetry(2),
                                                        Symmetry(3), Symmetry(4), Symmetry(5),
                                                        Symmetry(6), Symmetry(7)};

// An exact key that a position shares with its rotations and reflections.
constexpr std::uint64_t LeastIdentity(const Position& position) {
  std::uint64_t least = position.Identity();
  for (const Symmetry symmetry : kSymmetries)
    least = std::min(least, symmetry(position).Identity());
  return least;
}

}  // namespace baghchal
