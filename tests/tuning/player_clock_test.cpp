#include "tuning/match/referee/player_clock.h"

#include <gtest/gtest.h>

namespace baghchal {
namespace {

using namespace std::chrono_literals;

constexpr Duration kMarginOf20 = 20ms;

TEST(PlayerClock, ReadsMinutesAndStartsWithAnIncrementIfThereIsNoBase) {
  for (const auto& [text, start] :
       {std::pair("0+0.01", 10ms), {"1:30+1", 90'000ms}, {"40/1:00:00.5", 3'600'500ms}}) {
    SearchLimits limits;
    ASSERT_TRUE(limits.Set("tc", text).ok()) << text;
    EXPECT_EQ(PlayerClock(limits, kMarginOf20).remaining(), start);
  }
  for (const char* text : {"0", "0+0", "0.0001", "1:60", ":30", "1:", "1:1:1:1", "-1+1", "nan"})
    EXPECT_FALSE(SearchLimits().Set("tc", text).ok()) << text;
}

TEST(PlayerClock, OverrunsAddUpToTheMargin) {
  PlayerClock clock({.clock = TimeControl{200ms, 2ms}}, kMarginOf20);
  EXPECT_EQ(clock.TimeAllowed(), 220ms);
  EXPECT_TRUE(clock.Charge(215ms));
  EXPECT_EQ(clock.remaining(), 2ms);
  EXPECT_EQ(clock.TimeAllowed(), 7ms);
  EXPECT_TRUE(clock.Charge(7ms));
  EXPECT_FALSE(clock.Charge(2001us));
}

TEST(PlayerClock, NeitherIncrementsNorNewPeriodsRefillTheMargin) {
  PlayerClock clock({.clock = TimeControl{100ms, 10ms, 2}}, kMarginOf20);
  EXPECT_EQ(clock.MovesToGo(), 2);
  EXPECT_TRUE(clock.Charge(115ms));
  EXPECT_EQ(clock.MovesToGo(), 1);
  EXPECT_TRUE(clock.Charge(1ms));
  EXPECT_EQ(clock.MovesToGo(), 2);
  EXPECT_EQ(clock.remaining(), 119ms);
  EXPECT_EQ(clock.TimeAllowed(), 124ms);
}

TEST(PlayerClock, AFixedMoveTimeHasTheMarginAtEachMove) {
  PlayerClock clock({.move_time = 10ms}, kMarginOf20);
  for (int move = 0; move < 3; ++move) {
    EXPECT_EQ(clock.TimeAllowed(), 30ms);
    EXPECT_TRUE(clock.Charge(29ms));
  }
}

TEST(PlayerClock, TheNearerOfAClockAndAMoveTimeCounts) {
  PlayerClock clock({.clock = TimeControl{50ms}, .move_time = 10ms}, kMarginOf20);
  EXPECT_EQ(clock.TimeAllowed(), 30ms);
  EXPECT_TRUE(clock.Charge(29ms));
  EXPECT_TRUE(clock.Charge(29ms));
  EXPECT_EQ(clock.TimeAllowed(), 12ms);
}

TEST(PlayerClock, ADepthIsNotTimed) {
  EXPECT_EQ(PlayerClock({.depth = 5}, kMarginOf20).TimeAllowed(), std::nullopt);
}

}  // namespace
}  // namespace baghchal
