#include "engine/tables/index.h"

#include <gtest/gtest.h>

#include "tests/support/files.h"
#include "tests/support/games.h"

namespace baghchal {
namespace {

TEST(TableIndex, CoversAsManyPositionsAsTheCensus) {
  const TableIndex& index = TableIndex::Get();
  std::uint64_t tiger_sets = 0;
  for (int number = 0; number < kClassCount; ++number) tiger_sets += index.Class(number).images;
  std::uint64_t positions = 0;
  for (int hand = 0; hand <= kGoatCount; ++hand)
    positions += 2 * tiger_sets * index.LayerSize(hand);
  std::uint64_t counted = 0;
  for (const auto& row : ReadRows("census-draw.tsv")) {
    counted += std::stoull(row[3]) + std::stoull(row[4]) + std::stoull(row[5]);
  }
  EXPECT_EQ(positions, counted);
}

TEST(TableIndex, RanksPatternsInTheDocumentedOrder) {
  const auto key = [](Pattern pattern) {
    return std::tuple(Count(pattern), Count(pattern >> kLaneSlots), pattern);
  };
  for (const int hand : {0, 14, 20}) {
    const std::vector<Pattern> patterns = TableIndex::Get().PatternsOf(hand);
    for (std::size_t i = 1; i < patterns.size(); ++i)
      ASSERT_LT(key(patterns[i - 1]), key(patterns[i]));
  }
}

TEST(TableIndex, LocatesAnImageOfThePosition) {
  const TableIndex& index = TableIndex::Get();
  for (const Position& position : RandomPositions(12, 30)) {
    if (position.captured() == kCapturesToWin) continue;
    const auto [number, symmetry] = index.Orient(position.tigers());
    const Position image = symmetry(position);
    const Pattern pattern = index.Class(number).PatternOf(image.goats());
    ASSERT_TRUE(index.PositionAt(number, pattern, position.to_move(), position.in_hand()) == image);
    ASSERT_LT(index.Locate(position).offset, index.LayerSize(position.in_hand()));
  }
}

}  // namespace
}  // namespace baghchal
