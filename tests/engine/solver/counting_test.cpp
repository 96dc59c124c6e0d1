// Compares the vectorised census with counting one position at a time.
#include "engine/solver/counting.h"

#include <gtest/gtest.h>

#include <memory>

#include "engine/system/random.h"
#include "tests/engine/solver/planted_values.h"

namespace baghchal {
namespace {

template <typename Values>
class Counting : public testing::Test {};

TYPED_TEST_SUITE(Counting, BothKindsOfValues, );

void CountOne(const Position& position, const ExactValue& value, CensusRow& row) {
  if (value.outcome == Outcome::kDraw) {
    ++row.all.draws;
    return;
  }
  const Side winner = value.WinnerIf(position.to_move());
  ++row.all.wins[winner];
  if (value.plies.value_or(-1) > row.longest[winner].plies)
    row.longest[winner] = {value.plies.value_or(-1), position.Identity()};
}

void ExpectSameRow(const CensusRow& row, const CensusRow& expected) {
  EXPECT_EQ(row.all.wins, expected.all.wins);
  EXPECT_EQ(row.all.draws, expected.all.draws);
  for (const Side winner : {kGoats, kTigers}) {
    EXPECT_EQ(row.longest[winner].plies, expected.longest[winner].plies);
    EXPECT_EQ(row.longest[winner].identity, expected.longest[winner].identity);
  }
}

TYPED_TEST(Counting, FindsTheWinsAndTheFirstOfTheLongest) {
  const TableIndex& index = TableIndex::Get();
  Random random(13);
  // The values are not cleared between layers, so stale bits must not be counted.
  const auto planted = std::make_unique<TypeParam>();
  for (const auto& [side, hand] :
       {std::pair(kGoats, 1), {kTigers, 2}, {kGoats, 13}, {kTigers, 18}}) {
    const ClassLayer layer = {static_cast<int>(random.Below(kClassCount)), side, hand};
    LayerCensus expected;
    for (const Pattern pattern : index.PatternsOf(hand)) {
      ExactValue value = FromByte(random.Below(3) * random.Below(60) + random.Below(2));
      if (!TypeParam::kHasDistances) value.plies.reset();
      SetCode(*planted, pattern, TypeParam::Encode(value, side, hand));
      CountOne(index.PositionAt(layer.class_number, pattern, side, hand), value,
               expected[kGoatCount - hand - Count(pattern)]);
    }
    for (const InstructionSet set : SupportedInstructionSets()) {
      const LayerCensus census = CountClass(set, *planted, layer);
      for (int captured = 0; captured < kCapturesToWin; ++captured)
        ExpectSameRow(census[captured], expected[captured]);
    }
  }
}

}  // namespace
}  // namespace baghchal
