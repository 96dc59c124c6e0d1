// The values of one class in the placement phase, for one hand and one side to move.
//
// Values are coded so that the tigers want the highest code and the goats the lowest, so solving
// needs nothing but maxima and minima. The codes are bit-sliced: each bit has a plane to itself.
#pragma once

#include <algorithm>
#include <array>

#include "engine/solver/lanes.h"
#include "engine/tables/format.h"

namespace baghchal {

// Bit n belongs to pattern n. It means nothing unless the hand allows that number of goats.
struct alignas(64) Plane {
  std::array<Word, kOuterCount> words;
  // Without padding, the same word of every plane would map to the same cache set.
  std::array<Word, 8> padding;
};

// Calls visit(outer_goats, outers) for the words that hold positions of a hand, in groups.
template <typename Visitor>
void ForEachGroupOfWords(int in_hand, Visitor visit) {
  const GoatRange goats = GoatsOnBoard(in_hand);
  for (int outer_goats = std::max(goats.fewest - kLaneSlots, 0);
       outer_goats <= std::min(goats.most, kOuterSlots); ++outer_goats) {
    visit(outer_goats, TableIndex::Get().OutersWith(outer_goats));
  }
}

// Results take two bits: 00 the goats win, 01 a draw, 11 the tigers win. Their maximum is an "or".
//
// Distances take eight bits. They count from the start of the game, not from the position, so a
// code passes from child to parent unchanged.
template <Detail kDetail>
struct ClassValues {
  static constexpr bool kHasDistances = kDetail == Detail::kDistances;
  static constexpr int kPlanes = kHasDistances ? 8 : 2;
  static constexpr int kDrawCode = kHasDistances ? 0b0110'0000 : 0b01;
  static constexpr int kTopCode = (1 << kPlanes) - 1;

  std::array<Plane, kPlanes> planes;

  // Plies since the start of the game, plus two so that it is never negative.
  static constexpr int Age(Side to_move, int in_hand) {
    return 2 * (kGoatCount - in_hand) + (to_move == kGoats ? 2 : 1);
  }

  static constexpr int Encode(const ExactValue& value, Side to_move, int in_hand) {
    if (value.outcome == Outcome::kDraw) return kDrawCode;
    const int last_move = kHasDistances ? (Age(to_move, in_hand) + *value.plies) / 2 : 0;
    return (value.outcome == Outcome::kWin) == (to_move == kTigers) ? kTopCode - last_move
                                                                    : last_move;
  }

  // Decodes the distance of a win or loss. The goats win with the tigers to move, at an odd Age.
  static constexpr int PliesOf(int code, Side to_move, int in_hand) {
    return (code > kDrawCode ? 2 * (kTopCode - code) : 2 * code + 1) - Age(to_move, in_hand);
  }

  int CodeAt(Pattern pattern) const {
    int code = 0;
    for (int plane = 0; plane < kPlanes; ++plane)
      code |= (planes[plane].words[pattern / kLaneCount] >> pattern % kLaneCount & 1) << plane;
    return code;
  }
};

using ClassResults = ClassValues<Detail::kResults>;
using ClassDistances = ClassValues<Detail::kDistances>;

}  // namespace baghchal
