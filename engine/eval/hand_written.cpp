#include "engine/eval/hand_written.h"

#include <array>

#include "engine/rules/movegen.h"
#include "engine/system/cpu.h"

namespace baghchal {
namespace {

constexpr std::array<Score, kCapturesToWin + 1> kCaptured = {0, 100, 210, 340, 500, 700};
constexpr Bitboard kInnerPoints = 0b00000'01110'01110'01110'00000;

// The tigers' points, their capture landings, and all that they can slide to from those.
Bitboard TigerTerritory(const Position& position) {
  Bitboard territory = position.tigers() | CaptureLandings(position);
  for (Bitboard before = 0; before != territory;) {
    before = territory;
    territory |= Neighbours(territory) & position.empty();
  }
  return territory;
}

Score EvaluateForTigers(const Position& position, const Style& style) {
  const Bitboard territory = TigerTerritory(position);
  int moves = 0;
  Bitboard mobile = 0;
  Bitboard exposed = 0;  // Goats that a tiger could jump after some slides.
  ForEachDirection([&](const Direction& way) {
    const Bitboard movers = TigersMoving(way, position);
    moves += Count(movers);
    mobile |= movers;
    exposed |= way.Shift(territory & way.can_jump, 1) & way.Shift(position.empty(), -1);
  });
  // Points that no tiger can reach give the goats safe moves, which keep them out of zugzwang.
  const int sheltered = Count(position.empty() & ~territory);
  return kCaptured[position.captured()] + style.per_tiger_move * moves +
         style.per_trapped_tiger * Count(position.tigers() & ~mobile) +
         style.per_threat * Count(CaptureLandings(position)) +
         style.per_sheltered_point * sheltered +
         style.per_exposed_goat * Count(exposed & position.goats()) +
         style.per_inner_goat * Count(kInnerPoints & position.goats());
}

}  // namespace

Score HandWrittenEvaluation(const Position& position, const Style& style) {
  const Score score =
      RunWith(BestInstructionSet(), [&] { return EvaluateForTigers(position, style); });
  return position.to_move() == kTigers ? score : -score;
}

}  // namespace baghchal
