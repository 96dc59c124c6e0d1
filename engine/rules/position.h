// A position is a small value: playing a move returns a new one. History lives in Game.
#pragma once

#include <cassert>
#include <cstdint>

#include "engine/rules/board.h"
#include "engine/rules/move.h"
#include "engine/rules/zobrist.h"

namespace baghchal {

inline constexpr int kTigerCount = 4;
inline constexpr int kGoatCount = 20;
inline constexpr int kCapturesToWin = 5;

enum Side : std::uint8_t { kGoats, kTigers };

constexpr Side Opponent(Side side) { return side == kGoats ? kTigers : kGoats; }

class Position {
 public:
  // The start of a game.
  constexpr Position() : Position(kCorners, 0, kGoats, kGoatCount) {}

  // The goats that are neither on the board nor in hand count as captured.
  constexpr Position(Bitboard tigers, Bitboard goats, Side to_move, int in_hand)
      : key_(zobrist::kHand[in_hand] ^ (to_move == kTigers ? zobrist::kTigersToMove : 0)),
        tigers_(tigers),
        goats_(goats),
        in_hand_(in_hand),
        captured_(kGoatCount - in_hand - Count(goats)),
        to_move_(to_move) {
    for (const Point point : PointsOf(tigers)) key_ ^= zobrist::kTiger[point];
    for (const Point point : PointsOf(goats)) key_ ^= zobrist::kGoat[point];
    assert(IsConsistent());
  }

  constexpr Bitboard tigers() const { return tigers_; }
  constexpr Bitboard goats() const { return goats_; }
  constexpr Bitboard empty() const { return kAllPoints ^ tigers_ ^ goats_; }
  constexpr Side to_move() const { return to_move_; }
  constexpr int in_hand() const { return in_hand_; }
  constexpr int captured() const { return captured_; }
  constexpr bool IsSlidingPhase() const { return in_hand_ == 0; }

  // The Zobrist key: well mixed, but two positions may share one.
  constexpr std::uint64_t key() const { return key_; }

  // An exact key: the whole position packed into kIdentityBits bits.
  static constexpr int kIdentityBits = 56;
  constexpr std::uint64_t Identity() const {
    return tigers_ | std::uint64_t{goats_} << 25 | std::uint64_t{in_hand_} << 50 |
           std::uint64_t{to_move_} << 55;
  }

  static constexpr bool IsIdentity(std::uint64_t bits) {
    const auto tigers = static_cast<Bitboard>(bits & kAllPoints);
    const auto goats = static_cast<Bitboard>(bits >> 25 & kAllPoints);
    const int captured = kGoatCount - Count(goats) - static_cast<int>(bits >> 50 & 31);
    return Count(tigers) == kTigerCount && (tigers & goats) == 0 && captured >= 0 &&
           captured <= kCapturesToWin;
  }

  static constexpr Position FromIdentity(std::uint64_t bits) {
    return {static_cast<Bitboard>(bits & kAllPoints),
            static_cast<Bitboard>(bits >> 25 & kAllPoints), static_cast<Side>(bits >> 55 & 1),
            static_cast<int>(bits >> 50 & 31)};
  }

  // `move` must be legal.
  [[nodiscard]] constexpr Position After(Move move) const {
    Position next = *this;
    if (to_move_ == kTigers) {
      next.MoveTiger(move);
    } else {
      next.MoveGoat(move);
    }
    next.to_move_ = Opponent(to_move_);
    next.key_ ^= zobrist::kTigersToMove;
    assert(next.IsConsistent());
    return next;
  }

  constexpr bool operator==(const Position&) const = default;

 private:
  constexpr void MoveTiger(Move move) {
    tigers_ ^= Bit(move.from) | Bit(move.to);
    key_ ^= zobrist::kTiger[move.from] ^ zobrist::kTiger[move.to];
    if (move.IsJump()) {
      goats_ ^= Bit(move.Victim());
      key_ ^= zobrist::kGoat[move.Victim()];
      ++captured_;
    }
  }

  constexpr void MoveGoat(Move move) {
    goats_ ^= Bit(move.from) | Bit(move.to);
    key_ ^= zobrist::kGoat[move.to];
    if (move.IsPlacement()) {
      key_ ^= zobrist::kHand[in_hand_] ^ zobrist::kHand[in_hand_ - 1];
      --in_hand_;
    } else {
      key_ ^= zobrist::kGoat[move.from];
    }
  }

  constexpr bool IsConsistent() const {
    return IsIdentity(Identity()) && Count(goats_) + in_hand_ + captured_ == kGoatCount;
  }

  std::uint64_t key_;
  Bitboard tigers_;
  Bitboard goats_;
  std::uint8_t in_hand_;
  std::uint8_t captured_;
  Side to_move_;
};

}  // namespace baghchal
