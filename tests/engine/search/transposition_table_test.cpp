#include "engine/search/transposition_table.h"

#include <gtest/gtest.h>

#include <map>

#include "tests/support/games.h"

namespace baghchal {
namespace {

class TranspositionTableTest : public testing::Test {
 protected:
  void SetUp() override { ASSERT_TRUE(table.Resize(1).ok()); }

  TranspositionTable table;
};

TEST_F(TranspositionTableTest, NeverReturnsAnotherPositionsEntry) {
  std::map<std::uint64_t, Score> twin;
  Random random(8);
  int hits = 0;
  for (const Position& position : RandomPositions(8, 3000)) {
    if (const auto entry = table.Probe(position, 0)) {
      ASSERT_EQ(entry->score, twin.at(position.Identity()));
      ++hits;
    }
    const Score score = twin[position.Identity()] = static_cast<Score>(random.Below(1000));
    table.Store(position, 0, {.score = score, .depth = score % 7, .bound = Bound::kExact});
  }
  EXPECT_GT(hits, 1000);
  EXPECT_GT(table.Permille(), 800);
}

TEST_F(TranspositionTableTest, KeepsMatesAsDistancesFromThePosition) {
  table.Store(Position(), 4, {.score = WinIn(9)});
  EXPECT_EQ(table.Probe(Position(), 6)->score, WinIn(11));
  table.Store(Position(), 4, {.score = LossIn(10)});
  EXPECT_EQ(table.Probe(Position(), 2)->score, LossIn(8));
}

TEST_F(TranspositionTableTest, StaysEmptyHoweverOftenItIsCleared) {
  table.Store(Position(), 0, {});
  for (int i = 0; i < 5'000'000; ++i) {
    table.Clear();  // Often enough for the generation counter to overflow.
    ASSERT_FALSE(table.Probe(Position(), 0));
  }
}

TEST_F(TranspositionTableTest, TellsThisSearchsEntriesFromThoseOfAnyEarlierOne) {
  table.Store(Position(), 0, {});
  EXPECT_TRUE(table.Probe(Position(), 0)->is_fresh);
  for (int i = 0; i < 70'000; ++i) {
    table.StartSearch();
    ASSERT_FALSE(table.Probe(Position(), 0).value().is_fresh);
  }
}

TEST_F(TranspositionTableTest, AFailedResizeLosesNothing) {
  table.Store(Position(), 0, {.score = 42});
  EXPECT_FALSE(table.Resize(1 << 25).ok());
  EXPECT_EQ(table.Probe(Position(), 0)->score, 42);
}

}  // namespace
}  // namespace baghchal
