// The vector steps against one position and one move at a time, on planted values.
#include "engine/solver/turns.h"

#include <gtest/gtest.h>

#include "engine/rules/movegen.h"
#include "engine/solver/packing.h"
#include "engine/system/cpu.h"
#include "engine/system/random.h"

namespace baghchal {
namespace {

template <typename CellType>
class Turns : public testing::Test {
 protected:
  // Mostly good for the goats, so that one wrong move among the tigers' changes the maximum.
  Turns() {
    for (CellType& cell : planted) {
      for (int plane = 0; plane < CellType::kPlanes; ++plane) cell.planes[plane] = random.Bits();
      if constexpr (!CellType::kHasDistances) {
        cell.planes[0] &= random.Bits();
        cell.planes[1] &= cell.planes[0] & random.Bits();
      }
    }
  }

  // Each class gets a different stretch of the planted cells.
  const CellType* CellsOf(int number) const { return &planted[number]; }

  static int CodeOf(const CellType* cells, Pattern pattern) {
    return cells[pattern >> kLaneSlots].CodeAt(pattern % kLaneCount);
  }

  int PlantedCode(const Position& position) const {
    const auto [number, symmetry] = index.Orient(position.tigers());
    return CodeOf(CellsOf(number), index.Class(number).PatternOf(symmetry(position.goats())));
  }

  Pattern RandomPattern(int hand) {
    const GoatRange range = GoatsOnBoard(hand);
    const int goats = range.fewest + static_cast<int>(random.Below(range.most - range.fewest + 1));
    Pattern pattern = 0;
    while (Count(pattern) < goats) pattern |= 1U << random.Below(kSlotCount);
    return pattern;
  }

  const TableIndex& index = TableIndex::Get();
  Random random{13};
  std::vector<CellType> planted = std::vector<CellType>(kOuterCount + kClassCount);
  std::vector<CellType> result = std::vector<CellType>(kOuterCount);
};

using CellTypes = testing::Types<Cell<Detail::kResults>, Cell<Detail::kDistances>>;
TYPED_TEST_SUITE(Turns, CellTypes, );

TYPED_TEST(Turns, TheTigersTakeTheHighestChild) {
  const Links links = LinkClasses();
  for (int round = 0; round < 40; ++round) {
    const int number = static_cast<int>(this->random.Below(kClassCount));
    const int hand = 1 + round % kGoatCount;
    RunWith(this->random.Pick(SupportedInstructionSets()), [&] {
      SolveTigersTurn(
          links[number], hand, [&](int child) { return this->CellsOf(child); },
          this->result.data());
    });
    for (int i = 0; i < 300; ++i) {
      const Pattern pattern = this->RandomPattern(hand);
      const Position position = this->index.PositionAt(number, pattern, kTigers, hand);
      int best = TypeParam::Encode(TableValue::EndsIn(0), kTigers, hand);
      for (const Move move : GenerateMoves(position))
        best = std::max(best, this->PlantedCode(position.After(move)));
      ASSERT_EQ(this->CodeOf(this->result.data(), pattern), best) << number << " " << pattern;
    }
  }
}

TYPED_TEST(Turns, TheGoatsTakeTheLowestChild) {
  for (int hand = 1; hand <= kGoatCount; ++hand) {
    SolveGoatsTurn(this->CellsOf(hand), hand, this->result.data());
    for (int i = 0; i < 300; ++i) {
      const Pattern pattern = this->RandomPattern(hand);
      const Position position = this->index.PositionAt(hand, pattern, kGoats, hand);
      int best = TypeParam::kTopCode;
      for (const Move move : GenerateMoves(position))
        best = std::min(best, this->PlantedCode(position.After(move)));
      ASSERT_EQ(this->CodeOf(this->result.data(), pattern), best);
    }
  }
}

TYPED_TEST(Turns, PackingKeepsEveryValue) {
  const TableId id(BlockedGoats::kDraw,
                   TypeParam::kHasDistances ? Detail::kDistances : Detail::kResults, 14);
  std::vector<TableValue> values;
  for (const Pattern pattern : this->index.PatternsOf(id.in_hand)) {
    TableValue value =
        FromByte(this->random.Below(3) * this->random.Below(60) + this->random.Below(2));
    if (!TypeParam::kHasDistances) value.plies.reset();
    values.push_back(value);
    this->result[pattern >> kLaneSlots].Take(
        TypeParam::Filled(TypeParam::Encode(value, kTigers, id.in_hand)),
        Lanes{1} << pattern % kLaneCount);
  }
  const std::vector<Block> blocks = PackClass(this->result.data(), id);
  for (std::uint32_t i = 0; i < values.size(); ++i)
    ASSERT_TRUE(ValueInClass(blocks, id.detail, i) == values[i]);
  UnpackClass(blocks, id, this->result.data());
  EXPECT_TRUE(PackClass(this->result.data(), id) == blocks);
}

TEST(TransferPlan, NoLinkNeedsMoreExchangesThanThereIsRoomFor) {
  for (const std::vector<Link>& links : LinkClasses()) {
    for (const Link& link : links)
      ASSERT_LE(TransferPlan(link).exchanged_lanes.size(), TransferPlan::kMaxExchanges);
  }
}

}  // namespace
}  // namespace baghchal
