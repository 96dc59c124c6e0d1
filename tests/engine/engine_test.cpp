// The engine as a library: bad input and exceptions come back as errors.
#include "engine/engine.h"

#include <gmock/gmock.h>

#include "engine/study/review.h"
#include "messages/engine.h"
#include "protocol/cli/pipeline.h"
#include "tests/support/games.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

[[noreturn]] void Throw() { throw std::runtime_error("from the callback"); }

const absl::Status kThrown = msg::exception("from the callback");

TEST(Engine, RefusesNoThreadsOrNoHashAndStaysAsItWas) {
  const auto engine = Engine::Create({}).value();
  for (const EngineOptions& options : {EngineOptions{.threads = 0},
                                       {.threads = -1},
                                       {.threads = 1'000'000},
                                       {.hash_mebibytes = 0},
                                       {.hash_mebibytes = -1}}) {
    EXPECT_TRUE(absl::IsInvalidArgument(Engine::Create(options).status()));
    EXPECT_TRUE(absl::IsInvalidArgument(Engine::CreateMany(options, 0).status()));
    EXPECT_TRUE(absl::IsInvalidArgument(engine->Configure(options)));
    EXPECT_TRUE(engine->Search(Game(), {{.depth = 2}}).ok());
  }
  EXPECT_TRUE(absl::IsInvalidArgument(Solve({.folder = ScratchFolder().path(), .threads = 0})));
}

TEST(Engine, RefusesARequestThatItCannotAnswerOrEnd) {
  const auto engine = Engine::Create({}).value();
  for (const SearchRequest& request : {SearchRequest{},
                                       {.limits = {.depth = 0}},
                                       {.limits = {.mate = -1}},
                                       {.limits = {.depth = 1}, .lines = 0},
                                       {.limits = {.depth = 1, .search_moves = {MoveFrom("a1")}}}})
    EXPECT_TRUE(absl::IsInvalidArgument(engine->Search(Game(), request).status()));
  EXPECT_TRUE(
      absl::IsInvalidArgument(ReviewGame(*engine, GameFrom("startpos moves c3"), {}).status()));
}

TEST(Engine, ARequestLeavesNothingBehind) {
  const auto engine = Engine::Create({}).value();
  const auto nodes = [&] { return engine->Search(Game(), {{.depth = 8}})->nodes; };
  const std::uint64_t first = nodes();
  for (const SearchRequest& other :
       {SearchRequest{.limits = {.depth = 8}, .lines = 5, .level = Level::kHard},
        {.limits = {.depth = 8}, .evaluator = Evaluator::kHandWritten}}) {
    ASSERT_TRUE(engine->Search(Game(), other).ok());
    EXPECT_EQ(nodes(), first);
  }
}

TEST(Engine, AnExceptionFromACallbackEndsTheSearchAndItsHelpersWithAnError) {
  const auto engine = Engine::Create({.threads = 3}).value();
  for (const SearchObserver& observer :
       {SearchObserver{.on_report = [](const Report&) { Throw(); }},
        {.should_stop = []() -> bool { Throw(); }},
        {.is_pondering = []() -> bool { Throw(); }}}) {
    EXPECT_EQ(engine->Search(Game(), {{.depth = kMaxDepth}}, observer).status(), kThrown);
    EXPECT_TRUE(engine->Search(Game(), {{.depth = 4}}).ok());
  }
}

TEST(Engine, PlaysTheBestMoveSoFarWhenMemoryRunsOut) {
  for (const int threads : {1, 3}) {
    const auto engine = Engine::Create({.threads = threads}).value();
    Report last;
    const auto run_out_after_depth_5 = [&](const Report& so_far) {
      last = so_far;
      if (so_far.best().depth == 5) throw std::bad_alloc();
    };
    const Report report = engine->Search(Game(), {{.depth = 9}}, {run_out_after_depth_5}).value();
    EXPECT_EQ(report.best().depth, 5);
    EXPECT_EQ(report.best().moves, last.best().moves);
    EXPECT_TRUE(report.ran_out_of_memory);
    EXPECT_FALSE(engine->Search(Game(), {{.depth = 4}})->ran_out_of_memory);
  }
}

TEST(Engine, SearchesOnePlyIfMemoryRunsOutBeforeThat) {
  const auto engine = Engine::Create({.threads = 3}).value();
  const Report report = engine
                            ->Search(GameFrom("T3T/5/5/1G3/T3T t 15 4"), {{.depth = 9}},
                                     {.is_pondering = []() -> bool { throw std::bad_alloc(); }})
                            .value();
  EXPECT_EQ(report.BestMove(), MoveFrom("a1c3"));
  EXPECT_EQ(report.best().depth, 1);
  EXPECT_TRUE(report.ran_out_of_memory);
}

TEST(Engine, CountsTheTrapsAndTheTablesInTheMemoryThatJobsNeed) {
  constexpr int kJobs = 1'000'000;
  const auto mebibytes_needed = [](const EngineOptions& options) {
    const absl::Status refusal = Engine::CreateMany(options, kJobs).status();
    return std::stoi(PartsOf(refusal).at(0).arguments.at("needed"));
  };
  const int without_tables = mebibytes_needed({.hash_mebibytes = 1});
  EXPECT_GT(without_tables, kJobs * (1 + PressureMemory::kTreeMebibytes));
  EXPECT_EQ(mebibytes_needed({.hash_mebibytes = 1, .tablebase = OpenTestTables()}),
            without_tables + 48);
}

TEST(Engine, AnExceptionFromTheTablesOrTheSolversCallbackIsAnError) {
  const TableCopy copy;
  const TablebaseObserver observer = {[](const absl::Status&) { Throw(); }};
  const auto engine =
      Engine::Create(
          {.threads = 3, .tablebase = std::make_shared<Tablebase>(copy.path(), observer)})
          .value();
  for (const int hand : {0, kLastTestedHand}) std::filesystem::remove(copy.FileFor(hand));
  EXPECT_EQ(engine->Search(GameFrom(kShuffleFen), {{.depth = 4}}).status(), kThrown);
  EXPECT_EQ(Solve({.folder = copy.path(), .last_hand = 0, .threads = 2}, {[](double) { Throw(); }}),
            kThrown);
}

TEST(Pipeline, AnExceptionReleasesTheOtherThreads) {
  int next = 0;
  const auto work = [](int item, int) {
    if (item == 100) Throw();
    return item;
  };
  EXPECT_THROW(RunPipeline(
                   4, [&] { return std::optional(next++); }, work, [](int) {}),
               std::runtime_error);
}

}  // namespace
}  // namespace baghchal
