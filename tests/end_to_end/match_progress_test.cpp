// What the runner tells its user during a match, and what remains when it is stopped.
#include <gmock/gmock.h>

#include <csignal>

#include "tests/support/files.h"
#include "tests/support/matches.h"
#include "tests/support/regex.h"
#include "tests/support/system.h"

namespace baghchal {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(Progress, NamesWhoseScoreItShowsOrGivesTheStandings) {
  EXPECT_THAT(Match(kEasyAgainstMax + Lines{"--games", "4"}).err,
              ContainsRegex("Games 2/4  easy \\+[0-9] ="));
  EXPECT_THAT(Match(kEasyAgainstMax + EngineAtLevel("1") + Lines{"--games", "4"}).err,
              ContainsRegex("Games 9/12\n  1\\.   max +[0-9.]+% .*\n  2\\. "));
}

TEST(Progress, AnSprtRunsToItsVerdictAndForecastsItFromTheStart) {
  const Lines match = kEasyAgainstMax + Lines{"--sprt", "0,5"};
  const ProgramResult result = Match(match + Lines{"--json"});
  EXPECT_THAT(result.err, ContainsRegex("Games 2  easy .* LLR .* about [0-9,]+ more games"));
  const json summary = json::parse(result.out);
  EXPECT_EQ(summary["sprt"]["verdict"], "H0");
  EXPECT_GT(summary["games"], 100);
  EXPECT_EQ(Summary(match + Lines{"--games", "10"})["sprt"]["verdict"], "inconclusive");
}

TEST(Progress, AnSprtEndsWhenMoreGamesAddNoEvidence) {
  const ProgramResult result = Match(EngineAtLevel("2") + EngineAtLevel("1") +
                                     Lines{"--option", "Seed=7", "--depth", "1", "--move-limit",
                                           "4", "--openings", "startpos", "--sprt", "0,5"});
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, AllOf(HasSubstr("inconclusive"), HasSubstr("add no evidence")));
}

TEST(Progress, CtrlCPrintsTheSummaryAndLosesNoGame) {
  NEEDS_LINUX();
  for (const Lines& command :
       {kEasyAgainstMax, Lines{"rate", "--depth", "1"} + EngineAtLevel("1")}) {
    const ScratchFolder temporary;
    const ScopedVariable variable("TMPDIR", temporary.path());
    const Lines match = command + Lines{"--games", "300"};
    std::string errors;
    auto run = Process::Start(Lines{ProgramPath("baghchal-match")} + match + Lines{"--json"},
                              [&](Process::Stream stream, std::string_view line) {
                                if (stream == Process::Stream::kError)
                                  errors += std::string(line) + "\n";
                              })
                   .value();
    ASSERT_TRUE(Eventually([&] { return !std::filesystem::is_empty(temporary.path()); }));
    const std::filesystem::path folder = *std::filesystem::directory_iterator(temporary.path());
    ASSERT_TRUE(Eventually([&] { return GamesIn(folder.string()) >= 3; }));
    SendSignal(*run, SIGINT);
    const json summary = json::parse(run->ReadLine(Patience()).value().text);
    EXPECT_EQ(run->Wait(Patience()), 128 + SIGINT);
    run.reset();
    EXPECT_EQ(summary["games"], GamesIn(folder.string()));
    EXPECT_THAT(errors, HasSubstr("run the same command with --out '" + folder.string()));
    EXPECT_EQ(status(folder).permissions(), std::filesystem::perms::owner_all);
    EXPECT_THAT(Match(match + Lines{"--out", folder.string()}).err,
                HasSubstr("Resuming after " + summary["games"].dump() + " of 300"));
  }
}

TEST(Progress, TheSummaryGivesEachEnginesDepthNodesAndTime) {
  const ScratchFolder folder;
  const Lines match = {"--engine",  kEngine,   "depth=1", "--engine", kEngine,
                       "nodes=500", "--games", "2",       "--out",    folder.path()};
  const json played = json::parse(Match(match + Lines{"--json"}).out)["engines"];
  EXPECT_EQ(played[0]["per_move"]["depth"], 1);
  EXPECT_THAT(played[1]["per_move"]["nodes"].get<double>(),
              AllOf(testing::Gt(100), testing::Lt(600)));
  EXPECT_TRUE(played[1]["per_move"]["time_ms"].is_number());
  EXPECT_EQ(json::parse(Match(match + Lines{"--json"}).out)["engines"], played);
  EXPECT_THAT(Match(match).out,
              ContainsRegex("per move +depth +nodes +time\n.* 1\\.0 +[0-9]+ +[0-9.]+ ms"));
}

TEST(Progress, AGameHasOneNumberEverywhere) {
  const ScratchFolder folder;
  // The faulty engine's first game is the second of the round robin.
  const ProgramResult result =
      Match(kEasyAgainstMax + Lines{"--engine", MisbehavingEngine("crash", folder / "marker"),
                                    "name=bad", "--games", "1", "--out", folder / "out"});
  EXPECT_THAT(result.err, HasSubstr("Game 2, easy against bad"));
  EXPECT_THAT(ReadWhole(folder / "out/games.pgn"),
              HasSubstr("[Round \"2\"]\n[White \"easy\"]\n[Black \"bad\"]"));
  const Lines review = {"review", folder / "out", "--depth=1"};
  EXPECT_THAT(Baghchal(review).out, HasSubstr(": game 2, easy (goats) against bad (tigers)"));
  EXPECT_THAT(LinesOf(Baghchal(review + Lines{"--csv"}).out).back(), testing::EndsWith(",3,"));
}

}  // namespace
}  // namespace baghchal
