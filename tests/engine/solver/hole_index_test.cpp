#include "engine/solver/hole_index.h"

#include <gtest/gtest.h>

namespace baghchal {
namespace {

TEST(HoleIndex, NumbersEachPatternOfTheSlidingPhaseOnce) {
  const HoleIndex index;
  const std::vector<Pattern> patterns = TableIndex::Get().PatternsOf(0);
  ASSERT_EQ(index.holes().size(), patterns.size());
  for (std::size_t rank = 0; rank < patterns.size(); ++rank) {
    const Pattern holes = patterns[rank] ^ kAllSlots;
    ASSERT_LT(index.NumberOf(holes), patterns.size());
    ASSERT_EQ(index.holes()[index.NumberOf(holes)], holes);
    ASSERT_EQ(index.in_file_order()[rank], index.NumberOf(holes));
  }
}

}  // namespace
}  // namespace baghchal
