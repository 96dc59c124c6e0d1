#include <gtest/gtest.h>

#include "engine/engine.h"
#include "engine/search/time_budget.h"
#include "tests/support/games.h"

namespace baghchal {
namespace {

using namespace std::chrono_literals;

Limits WithClock(Duration remaining, Duration increment = 0ms, int moves_to_go = 0) {
  return {.clock = GameClock{{remaining, remaining}, {increment, increment}, moves_to_go}};
}

TEST(PlanTime, NeverSpendsWhatIsNotOnTheClock) {
  for (const Duration remaining : {-5ms, 0ms, 1ms, 11ms, 200ms, 60'000ms, 7'200'000ms}) {
    for (const Duration increment : {-1ms, 0ms, 2ms, 30'000ms}) {
      for (const int moves_to_go : {0, 1, 2, 40}) {
        const TimeBudget budget =
            *PlanTime(WithClock(remaining, increment, moves_to_go), Position(), 10ms);
        EXPECT_GE(budget.soft, 0ms);
        EXPECT_LE(budget.SoftLimit(0), budget.hard);
        EXPECT_LE(budget.hard, std::max<Duration>(remaining - 10ms, 0ms));
      }
    }
  }
}

// Each move takes its whole hard limit, and then `lag` more.
TEST(PlanTime, SuddenDeathLastsALongGameThoughEveryMoveCostsTime) {
  const Position sliding = GameFrom(kShuffleFen).position();
  for (const auto& [start, lag] :
       {std::pair<Duration, Duration>(200ms, 300us), {1s, 1ms}, {60s, 5ms}}) {
    Duration remaining = start;
    for (int move = 0; move < 150; ++move)
      remaining -=
          PlanTime(WithClock(remaining), move < 20 ? Position() : sliding, 10ms)->hard + lag;
    EXPECT_GT(remaining, 0ms) << start.count();
  }
}

// The lowest that a clock gets in a game of `moves` moves, each of which costs `lag` and takes as
// long as trap-setting does: a little over twice its soft limit.
Duration LowestClock(Duration start, Duration increment, int moves, Duration lag) {
  const Position sliding = GameFrom(kShuffleFen).position();
  Duration remaining = start;
  Duration lowest = start;
  for (int move = 0; move < moves; ++move) {
    const TimeBudget budget =
        *PlanTime(WithClock(remaining, increment), move < 20 ? Position() : sliding, 10ms);
    remaining -= std::min(budget.soft * 5 / 2, budget.hard) + lag;
    lowest = std::min(lowest, remaining);
    remaining += increment;
  }
  return lowest;
}

TEST(PlanTime, AnIncrementKeepsTheClockHighEnoughForAStall) {
  EXPECT_GT(LowestClock(200ms, 2ms, 1000, 200us), 80ms);
  EXPECT_GT(LowestClock(1s, 10ms, 1000, 200us), 100ms);
  EXPECT_GT(LowestClock(10s, 100ms, 1000, 5ms), 100ms);
}

TEST(PlanTime, TheShortestSuddenDeathLastsHundredsOfMoves) {
  EXPECT_GT(LowestClock(200ms, 0ms, 300, 100us), 40ms);
  EXPECT_GT(LowestClock(200ms, 0ms, 520, 100us), 10ms);
}

TEST(PlanTime, AClockWithTimeToSpareSpendsItsIncrement) {
  EXPECT_GE(PlanTime(WithClock(5s, 1s), Position(), 10ms)->soft, 500ms);
}

TEST(PlanTime, SpendsMoreWithAnIncrementOrFewMovesToGo) {
  const Duration plain = PlanTime(WithClock(10s), Position(), 0ms)->soft;
  EXPECT_GT(PlanTime(WithClock(10s, 1s), Position(), 0ms)->soft, plain);
  EXPECT_GT(PlanTime(WithClock(10s, 0s, 3), Position(), 0ms)->soft, plain);
}

TEST(PlanTime, ReadsItsOwnClock) {
  const Limits limits = {.clock = GameClock{.remaining = {0s, 60s}}};
  EXPECT_EQ(PlanTime(limits, Position(), 0ms)->hard, 0ms);
  EXPECT_GT(PlanTime(limits, GameFrom("startpos moves c3").position(), 0ms)->hard, 1s);
}

TEST(PlanTime, UsesAMoveTimeWholeAndOtherLimitsNotAtAll) {
  EXPECT_EQ(PlanTime({.move_time = 10ms}, Position(), 10ms)->SoftLimit(9), 10ms);
  EXPECT_FALSE(PlanTime({.depth = 5}, Position(), 10ms));
}

TEST(Supervisor, ChecksTheClockMoreOftenInAShortSearch) {
  const auto nodes_until_check = [](Duration move_time) {
    const Limits limits = {.move_time = move_time};
    return Supervisor(limits, PlanTime(limits, Position(), 0ms), {}, SteadyNow).NodesUntilCheck();
  };
  EXPECT_GT(nodes_until_check(0ms), 0);
  EXPECT_LE(nodes_until_check(1ms), 100);  // A tenth of it, at a million nodes a second.
  EXPECT_GT(nodes_until_check(10ms), nodes_until_check(1ms));
  EXPECT_EQ(nodes_until_check(1000h), nodes_until_check(10ms));
}

// The clock advances by one millisecond each time the engine reads it.
class InjectedClockTest : public testing::Test {
 protected:
  Duration now = 0ms;
  std::unique_ptr<Engine> engine = Engine::Create({}, [this] { return now += 1ms; }).value();
};

TEST_F(InjectedClockTest, AMoveTimeIsUsedUp) {
  ASSERT_TRUE(engine->Search(Game(), {{.move_time = 200ms}}).ok());
  EXPECT_GE(now, 200ms);
  EXPECT_LE(now, 205ms);
}

TEST_F(InjectedClockTest, AClockSearchEndsBetweenItsLimits) {
  const Limits limits = WithClock(6s, 100ms);
  const TimeBudget budget = *PlanTime(limits, Position(), 10ms);
  ASSERT_TRUE(engine->Search(Game(), {limits}).ok());
  EXPECT_GE(now, budget.SoftLimit(kMaxDepth));
  EXPECT_LE(now, budget.hard + 5ms);
}

TEST_F(InjectedClockTest, ASuddenDeathClockLastsTheGame) {
  std::array<Duration, 2> remaining = {3s, 3s};
  for (Game game; !game.IsOver() && game.moves().size() < 150;) {
    const Duration before = now;
    const Side side = game.position().to_move();
    game.Play(engine->Search(game, {{.clock = GameClock{remaining}}})->BestMove());
    remaining[side] -= now - before;
    ASSERT_GT(remaining[side], 0ms);
  }
}

TEST_F(InjectedClockTest, AForcedMoveTakesNoTime) {
  Limits limits = WithClock(600s);
  limits.search_moves = {MoveFrom("c5")};
  EXPECT_EQ(engine->Search(Game(), {limits})->best().depth, 1);
}

TEST_F(InjectedClockTest, TheClockStartsAtThePonderHit) {
  Duration hit = 0ms;
  const auto hit_at_depth_ten = [&](const Report& report) {
    if (report.best().depth < 10 || hit > 0ms) return;
    hit = now += 1h;
  };
  const SearchObserver observer = {.on_report = hit_at_depth_ten,
                                   .is_pondering = [&] { return hit == 0ms; }};
  ASSERT_TRUE(engine->Search(Game(), {{.move_time = 50ms}}, observer).ok());
  EXPECT_GE(now - hit, 50ms);
  EXPECT_LE(now - hit, 55ms);
}

}  // namespace
}  // namespace baghchal
