#include "engine/eval/hand_written.h"

#include <array>

#include "engine/rules/movegen.h"
#include "engine/system/cpu.h"

namespace baghchal {
namespace {

// Weights, from the tigers' point of view.
constexpr std::array<Score, kCapturesToWin + 1> kCaptured = {0, 100, 210, 340, 500, 700};
constexpr Score kPerTigerMove = 2;
constexpr Score kPerTrappedTiger = -8;
constexpr Score kPerThreat = 15;
constexpr Score kPerShelteredPoint = -14;
constexpr Score kPerExposedGoat = 4;

// The empty points that the tigers can walk to, or land on, while the goats stand still.
Bitboard TigerTerritory(const Position& position) {
  Bitboard territory = position.tigers() | CaptureLandings(position);
  for (Bitboard before = 0; before != territory;) {
    before = territory;
    territory |= Neighbours(territory) & position.empty();
  }
  return territory;
}

Score EvaluateForTigers(const Position& position) {
  const Bitboard territory = TigerTerritory(position);
  int moves = 0;
  Bitboard mobile = 0;
  Bitboard exposed = 0;  // Goats that a tiger could jump after a walk.
  ForEachDirection([&](const Direction& way) {
    const Bitboard movers = TigersMoving(way, position);
    moves += Count(movers);
    mobile |= movers;
    exposed |= way.Shift(territory & way.can_jump, 1) & way.Shift(position.empty(), -1);
  });
  // Sheltered points give the goats safe moves, which is what they run out of.
  const int sheltered = Count(position.empty() & ~territory);
  return kCaptured[position.captured()] + kPerTigerMove * moves +
         kPerTrappedTiger * Count(position.tigers() & ~mobile) +
         kPerThreat * Count(CaptureLandings(position)) + kPerShelteredPoint * sheltered +
         kPerExposedGoat * Count(exposed & position.goats());
}

}  // namespace

Score HandWrittenEvaluation(const Position& position) {
  const Score score = RunWith(BestInstructionSet(), [&] { return EvaluateForTigers(position); });
  return position.to_move() == kTigers ? score : -score;
}

}  // namespace baghchal
