// What must not be saved or counted as a result.
#include <csignal>

#include <gmock/gmock.h>

#include "absl/strings/str_join.h"
#include "tests/support/files.h"
#include "tests/support/folders.h"
#include "tests/support/games.h"
#include "tests/support/matches.h"
#include "tests/support/regex.h"
#include "tests/support/system.h"
#include "tests/support/tables.h"
#include "tuning/players/replies.h"

namespace baghchal {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST(Match, ClosedStandardStreamsDamageNoFile) {
  NEEDS_LINUX();
  const ScratchFolder folder;
  const std::string match =
      "baghchal-match --engine baghchal --engine baghchal --depth 1 --games 4 --tables " +
      TestTables();
  RunShell(folder.path(), match + " --out open");
  for (const std::string closed : {">&- 2>&-", "<&- >&- 2>&-", "<&- 2>&-"}) {
    RunShell(folder.path(), absl::StrCat("rm -rf a b; ", match, " --out a ", closed,
                                         "; baghchal-match merge a --out b ", closed));
    for (const char* copy : {"a", "b"}) {
      EXPECT_EQ(Summary({"merge", folder / copy})["games"], 4) << closed;
      EXPECT_EQ(MovesIn(folder / copy), MovesIn(folder / "open")) << closed;
    }
  }
}

TEST(Programs, NoFileTakesThePlaceOfAClosedStream) {
  NEEDS_LINUX();
  const ScratchFolder folder;
  // Opening the named pipe waits for the program, which by then has taken its first descriptor.
  const ProgramResult result = RunShell(folder.path(), R"(mkfifo input
      baghchal convert input --to pgn >&- 2>&- &
      exec 3>input; until ls -l /proc/$!/fd | grep -q input; do :; done
      readlink /proc/$!/fd/1 /proc/$!/fd/2)");
  EXPECT_THAT(LinesOf(result.out), testing::ElementsAre(HasSubstr("pipe:"), HasSubstr("pipe:")));
}

TEST(Match, StopsReadyToResumeIfAnEngineVanishes) {
  NEEDS_LINUX();
  const ScratchFolder folder;
  const auto install = [&] {
    std::filesystem::copy_file(ProgramPath("baghchal"), folder / "engine");
  };
  const Lines match = EngineAtLevel("easy") +
                      Lines{"--engine", folder / "engine", "--nodes", "1000", "--move-limit",
                            "20",       "--games",         "200",     "--out"};
  install();
  const json undisturbed = Summary(match + Lines{folder / "a"});
  const auto run = StartMatch(match + Lines{folder / "b"});
  ASSERT_TRUE(Eventually([&] { return GamesIn(folder / "b") >= 2; }));
  RunShell(folder.path(), absl::StrCat("rm engine; kill -9 $(grep -h '(engine) . ", run->id(),
                                       " ' /proc/*/stat | cut -d ' ' -f 1)"));
  EXPECT_EQ(run->Wait(Patience()), 1);
  EXPECT_LT(GamesIn(folder / "b"), 200);
  install();
  EXPECT_EQ(Summary(match + Lines{folder / "b"}), undisturbed);
}

TEST(Match, AnEngineThatCannotStartAgainStopsEveryCommand) {
  for (const Lines& command : {Lines{"--engine", kEngine}, Lines{"rate"},
                               Lines{"suite", DataFile("release-1/suite.tsv")}}) {
    const ScratchFolder folder;
    const ProgramResult result = Match(
        command + Lines{"--engine", MisbehavingEngine("break", folder / "marker"), "--depth", "1"});
    EXPECT_EQ(result.status, 1) << command[0];
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err,
                AllOf(HasSubstr("half of me is missing"), HasSubstr("ended with status 3")));
  }
}

TEST(Match, RepeatedGamesAreReportedAndAreNotRated) {
  const ScratchFolder folder;
  const Lines match = EngineAtLevel("5") + EngineAtLevel("1") +
                      Lines{"--option", "Seed=7",     "--depth",  "3",       "--move-limit",
                            "20",       "--openings", "startpos", "--games", "60"};
  const Lines sprt = match + Lines{"--sprt", "0,200", "--concurrency", "2", "--out", folder.path()};
  const ProgramResult result = Match(sprt);
  EXPECT_THAT(result.err, HasSubstr("warning: a game has repeated"));
  EXPECT_THAT(result.out, HasSubstr("Repeated games: 58."));
  const json resumed = Summary(sprt);
  EXPECT_EQ(resumed["games"], 60);
  EXPECT_EQ(resumed["repeated_games"], 58);
  EXPECT_EQ(resumed["sprt"]["verdict"], "inconclusive");
  EXPECT_EQ(resumed["engines"][0]["pentanomial"],
            Summary(match + Lines{"--seed", "2"})["engines"][0]["pentanomial"]);
  const std::vector<int> pairs = resumed["engines"][0]["pentanomial"];
  EXPECT_EQ(std::reduce(pairs.begin(), pairs.end()), 1);
}

TEST(Match, SaysWhenItsBookStartsAgainAndCountsReplaysForLess) {
  const ScratchFolder folder;
  const Lines book = LinesOf(ReadWhole(SourceFile("share/openings.txt")));
  WriteWhole(folder / "book", absl::StrJoin(book.begin(), book.begin() + 9, "\n"));
  const Lines match = EngineAtLevel("3") + EngineAtLevel("4") +
                      Lines{"--depth",       "3",     "--move-limit", "10",     "--openings",
                            folder / "book", "--out", folder / "out", "--games"};
  const ProgramResult once = Match(match + Lines{"16"});
  EXPECT_THAT(once.out + once.err, Not(HasSubstr("again")));
  const ProgramResult more = Match(match + Lines{"160"});
  EXPECT_THAT(more.err, HasSubstr("all 8 openings have been played, so they start again"));
  EXPECT_THAT(more.out, HasSubstr("Openings were played again"));
  const json engine = Summary(match + Lines{"160"})["engines"][0];
  const std::vector<int> pairs = engine["pentanomial"];
  EXPECT_LT(engine["effective_pairs"], std::reduce(pairs.begin(), pairs.end()));
}

TEST(Match, FromOnePositionSaysSo) {
  const Lines match = kEasyAgainstMax + Lines{"--games", "2"};
  EXPECT_THAT(Match(match).out, Not(HasSubstr("that position")));
  EXPECT_THAT(
      Match(match + Lines{"--openings", "startpos"}).out,
      HasSubstr("began at the start position, so these results are about that position only"));
}

TEST(Match, DoesNotRateAnEngineThatNeverMoves) {
  const ScratchFolder folder;
  const Lines mute = {"--engine", MisbehavingEngine("mute", folder / "marker"), "name=mute"};
  // Two such engines would otherwise win half of their games each.
  const ProgramResult result =
      Match(kEasyAgainstMax + mute + mute + Lines{"--games", "20", "--json"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err,
              HasSubstr("error: mute forfeited 10 games (crash 10) and never made a move"));
  const json engines = json::parse(result.out)["engines"];
  EXPECT_EQ(engines[0]["against"][1],
            Summary(kEasyAgainstMax + Lines{"--games", "20"})["engines"][0]["against"][1]);
  for (const int i : {2, 3}) {
    EXPECT_EQ(engines[i]["rating"], nullptr);
    EXPECT_EQ(engines[i]["elo"], nullptr);
  }

  const ProgramResult test =
      Match(EngineAtLevel("1") + mute + Lines{"--sprt", "0,200", "--depth", "1"});
  EXPECT_EQ(test.status, 1);
  EXPECT_THAT(test.out, AllOf(HasSubstr("inconclusive"), HasSubstr("mute never made a move")));
}

TEST(Match, ReplaysTheGamesOfAMendedEngineThatHadNeverMoved) {
  for (const Lines& command : {EngineAtLevel("1") + EngineAtLevel("2"), Lines{"rate"}}) {
    const ScratchFolder folder;
    const Lines run = command + Lines{"--engine",  MisbehavingEngine("mute", folder / "marker"),
                                      "name=mute", "--depth",
                                      "1",         "--games",
                                      "12",        "--out"};
    EXPECT_EQ(Match(run + Lines{folder / "resumed"}).status, 1);
    const std::string forfeits = ReadWhole(folder / "resumed/games.pgn");
    std::filesystem::create_directory(folder / "marker");  // Now it plays properly.
    EXPECT_THAT(Summary(run + Lines{folder / "resumed"}).dump(), Not(HasSubstr("crash")));
    Summary(run + Lines{folder / "fresh"});
    EXPECT_EQ(MovesIn(folder / "resumed"), MovesIn(folder / "fresh"));
    EXPECT_EQ(ReadWhole(folder / "resumed/games.pgn.1.bak"), forfeits);
  }
}

TEST(Match, GivesAnEngineTimeToSaveAfterQuit) {
  const ScratchFolder folder;
  const Lines match = EngineAtLevel("1") +
                      Lines{"--depth", "1",        "--games",
                            "1",       "--engine", MisbehavingEngine("save", folder / "marker")};
  EXPECT_THAT(Match(match + Lines{"shutdown=50"}).err,
              HasSubstr("was killed, because it had not ended 50 ms after quit"));
  EXPECT_THAT(Match(match).err, Not(HasSubstr("killed")));
  // It is started once before the match, and once for it.
  EXPECT_EQ(LinesOf(ReadWhole(folder / "marker.saved")).size(), 2);
}

TEST(Match, RecordsOnlyAnExactScoreWithItsOwnDepth) {
  Answer answer;
  for (const char* line :
       {"info depth 5 score cp 30 nodes 100", "info depth 6 score cp 90 lowerbound nodes 200",
        "info depth 6 score upperbound cp -50", "info depth 7 nodes 300",
        "info depth 7 multipv 2 score cp 1", "info string depth 9 score cp 2"})
    ReadInfo(SplitWords(line), false, answer);
  EXPECT_EQ(answer.score, 30);
  EXPECT_EQ(answer.cost.depth, 5);
  EXPECT_EQ(answer.cost.nodes, 300);
}

// The goats have won with perfect play, but the first quiet move draws.
TEST(Match, ADrawByTheMoveLimitIsNoMistake) {
  const ScratchFolder folder;
  WriteWhole(folder / "openings", "GGGGG/GGGTG/GG2G/TTTGG/GGGGG g 0 1");
  const Lines match = {"--engine",     kEngine,      "--engine",   kEngine,
                       "--depth",      "12",         "--games",    "1",
                       "--move-limit", "1",          "--openings", folder / "openings",
                       "--tables",     TestTables(), "--out",      folder.path()};
  const json played = Summary(match)["engines"][0];
  EXPECT_EQ(played["draws"], 1);
  EXPECT_EQ(played["judged"], json({{"games", 1}, {"moves", 1}, {"mistakes", 0}}));

  // Release 1 counted that move as a mistake. A stored count stands only if there are no tables.
  json game = json::parse(ReadWhole(folder / "results.jsonl"));
  game["mistakes"] = {1, 0};
  WriteWhole(folder / "results.jsonl", game.dump() + "\n");
  EXPECT_EQ(Summary({"merge", folder.path()})["engines"][0]["mistakes"], 1);
  EXPECT_EQ(Summary({"merge", folder.path(), "--tables", TestTables()})["engines"][0], played);
}

TEST(Match, APartialCountOfMistakesIsNotGivenAsTheTotal) {
  const ScratchFolder folder;
  WriteWhole(folder / "openings", kShuffleFen);
  const Lines match = kEasyAgainstMax + Lines{"--openings", folder / "openings", "--out"};
  const Lines tables = {"--tables", TestTables()};
  const json whole = Summary(match + Lines{folder / "a", "--games", "10"} + tables)["engines"][0];
  EXPECT_GT(whole["mistakes"], 0);
  EXPECT_DOUBLE_EQ(whole["mistakes_per_100_moves"],
                   100 * whole["mistakes"].get<double>() / whole["judged"]["moves"].get<double>());

  Summary(match + Lines{folder / "b", "--games", "4"} + tables);
  const Lines resumed = match + Lines{folder / "b", "--games", "10"};
  EXPECT_THAT(Match(resumed).out, HasSubstr(" in 4 of 10 games"));
  EXPECT_EQ(Summary(resumed)["engines"][0]["mistakes"], nullptr);
  EXPECT_EQ(Summary(resumed + tables)["engines"][0], whole);
  EXPECT_EQ(Summary(Lines{"merge", folder / "b"} + tables)["engines"][0], whole);
  EXPECT_THAT(Match({"ratings", folder / "b"}).out, HasSubstr(" in 4 of 10 games"));
  EXPECT_THAT(Match(Lines{"ratings", folder / "b"} + tables).out, Not(HasSubstr(" of 10 games")));
}

TEST(Match, SaysWhichEnginesUseTablesAndNoticesAChange) {
  const ScratchFolder folder;
  const Lines match = kEasyAgainstMax + Lines{"--games", "2", "--out"};
  EXPECT_THAT(Match(match + Lines{folder / "before"}).out, Not(HasSubstr("tables")));

  const ScopedVariable solved("BAGHCHAL_TABLES", TestTables());
  const ProgramResult resumed = Match(match + Lines{folder / "before"});
  EXPECT_EQ(resumed.status, 1);
  EXPECT_THAT(resumed.err, HasSubstr("tables by max was 'none', but here it is 'part'"));
  EXPECT_THAT(Match(match + Lines{folder / "after"}).out,
              AllOf(HasSubstr("max uses the tables"), Not(HasSubstr("easy uses"))));
  EXPECT_EQ(Summary(match + Lines{folder / "after"})["engines"][1]["tables"], "part");
  EXPECT_THAT(Match({"merge", folder / "before", folder / "after"}).err,
              HasSubstr("tables by max was 'part', but here it is 'none'"));
}

// The slow engine keeps the runner waiting, so the suspension falls in the middle of a move.
TEST(Match, ASuspensionCostsNoEngineItsTime) {
  NEEDS_LINUX();
  const ScratchFolder folder;
  WriteWhole(folder / "openings", kShuffleFen);
  const std::string slow = MisbehavingEngine("slow", folder / "marker");
  const auto run = StartMatch({"--engine", slow, "--engine", slow, "--tc", "2+0.1", "--move-limit",
                               "8", "--games", "2", "--openings", folder / "openings", "--log",
                               folder / "log", "--json"});
  ASSERT_TRUE(
      Eventually([&] { return ReadWhole(folder / "log").find("> go") != std::string::npos; }));
  RunShell(folder.path(),
           absl::StrCat("kill -STOP ", run->id(), "; sleep 4; kill -CONT ", run->id()));
  const json summary = json::parse(run->ReadLine(Patience()).value().text);
  for (const json& engine : summary["engines"]) EXPECT_EQ(engine["forfeits"], 0);
}

}  // namespace
}  // namespace baghchal
