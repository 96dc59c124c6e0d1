#include <gmock/gmock.h>

#include <csignal>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "engine/system/file.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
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
using testing::SizeIs;

// Whether a child of the misbehaving engine is running.
bool IsHeld(const std::string& marker) { return !File::ClaimFolder(marker).ok(); }

TEST(Match, ASeedReproducesARunAtAnyConcurrency) {
  const ScratchFolder folder;
  const Lines match = kEasyAgainstMax + Lines{"--games", "8"};
  const json summary = Summary(match + Lines{"--out", folder / "a"});
  EXPECT_EQ(summary["games"], 8);
  EXPECT_EQ(summary["engines"][1]["name"], "max");
  EXPECT_GT(summary["engines"][1]["wins"], summary["engines"][0]["wins"]);
  EXPECT_EQ(summary["engines"][0]["losses"], summary["engines"][1]["wins"]);
  EXPECT_EQ(Summary(match + Lines{"--out", folder / "b", "--concurrency", "3"}), summary);
  EXPECT_EQ(MovesIn(folder / "a"), MovesIn(folder / "b"));
  Summary(match + Lines{"--out", folder / "c", "--seed", "2"});
  EXPECT_NE(MovesIn(folder / "a"), MovesIn(folder / "c"));
}

TEST(Match, RecordsGamesClocksScoresAndOptions) {
  const ScratchFolder folder;
  WriteWhole(folder / "openings", "\xef\xbb\xbf# mine\r\nstartpos moves c5\r\n");
  const ProgramResult result =
      Match({"--engine", kEngine, "name=a \"quoted\"\\", "option.Hash=2", "--engine", kEngine,
             "proto=ugi", "--games", "2", "--tc", "10/0.2+0.01", "--margin", "60000",
             "--move-limit", "4", "--openings", folder / "openings", "--out", folder.path()});
  EXPECT_THAT(result.out, AllOf(HasSubstr("as goats"), HasSubstr("Games: 2")));
  const std::string pgn = ReadWhole(folder / "games.pgn");
  EXPECT_THAT(
      pgn, AllOf(HasSubstr(R"([White "a \"quoted\"\\"])"), HasSubstr(R"([Black "a \"quoted\"\\"])"),
                 HasSubstr("1. c5 {opening}\n1... "), HasSubstr("[%eval "),
                 HasSubstr("[%clk 0:00:00.")));
  const json engines = json::parse(ReadWhole(folder / "match.json"))["engines"];
  EXPECT_EQ(engines[0]["options"]["Hash"], "2");
  EXPECT_EQ(engines[1]["options"]["MoveLimit"], "4");
  EXPECT_EQ(engines[1]["protocol"], "ugi");
}

TEST(Match, ReadsDefaultsThatLookLikeKeywords) {
  EngineInfo info;
  for (const std::string line :
       {"option name Level type combo default max var easy var max",
        "option name Style type combo default min risk var min risk",
        "option name Book type string default the max var book",
        "option name Hash type spin default 16 min 1 max 64", "option name Clear Hash type button"})
    ReadHandshake(SplitWords(line), info);
  EXPECT_EQ(json(info.options), json({{"Level", "max"},
                                      {"Style", "min risk"},
                                      {"Book", "the max var book"},
                                      {"Hash", "16"},
                                      {"Clear Hash", ""}}));
}

TEST(Match, FindsOutThatAnEngineSpeaksOnlyUgi) {
  NEEDS_LINUX();
  const ScratchFolder folder;
  Summary({"--engine", "sh -c \"grep --line-buffered -v ^bci | " + kEngine + "\"", "--engine",
           kEngine, "--games", "1", "--depth", "1", "--out", folder.path()});
  EXPECT_EQ(json::parse(ReadWhole(folder / "match.json"))["engines"][0]["protocol"], "ugi");
}

TEST(Match, PlaysRoundRobinsAndGauntlets) {
  const Lines three = kEasyAgainstMax + Lines{"--engine", kEngine, "name=max", "--games", "2"};
  const json round_robin = Summary(three);
  EXPECT_EQ(round_robin["games"], 6);
  EXPECT_EQ(round_robin["engines"][2]["name"], "max #2");
  EXPECT_EQ(Summary(three + Lines{"--gauntlet"})["games"], 4);
}

TEST(Match, AMisbehavingEngineLosesThatGameAndIsRestarted) {
  struct Case {
    const char* fault;
    Lines limits;
    const char* reason;
  };
  for (const Case& test :
       {Case{"crash", {"--depth", "1"}, "crash"}, Case{"flood", {"--depth", "1"}, "flood"},
        Case{"endless-line", {"--depth", "1"}, "flood"},
        Case{"illegal", {"--depth", "1"}, "illegal move"},
        Case{"hang", {"--depth", "1", "--move-timeout", "2000"}, "hang"},
        Case{"hang", {"--movetime", "1", "--margin", "2000"}, "time"}}) {
    const ScratchFolder folder;
    const json summary = Summary(Misbehaving(test.fault, folder / "marker") + test.limits +
                                 Lines{"--games", "3", "--out", folder.path()});
    EXPECT_EQ(summary["games"], 3);
    EXPECT_EQ(summary["engines"][0]["forfeit_reasons"], (json{{test.reason, 1}})) << test.fault;
    EXPECT_EQ(summary["engines"][1]["forfeits"], 0);
    const std::string pgn = ReadWhole(folder / "games.pgn");
    EXPECT_THAT(pgn, HasSubstr(std::string("[Termination \"") + test.reason));
    const ProgramResult review = Baghchal({"review", folder.path(), "--depth=1"});
    EXPECT_EQ(review.status, 0) << review.err;
    EXPECT_THAT(review.out, HasSubstr(std::string(" forfeit (") + test.reason + ")."));
    EXPECT_TRUE(Eventually([&] { return !IsHeld(folder / "marker"); }));
  }
}

TEST(Match, ThePgnGivesTheTimeControl) {
  for (const auto& [flag, tag] : {std::pair("--tc=40/9+0.25", "40/9+0.25"),
                                  {"--movetime=1500", "1/1.5"},
                                  {"--nodes=9", "-"}}) {
    const ScratchFolder folder;
    Summary({"--engine", kEngine, "--engine", kEngine, "--depth=1", flag, "--games=1", "--out",
             folder.path()});
    EXPECT_THAT(ReadWhole(folder / "games.pgn"),
                HasSubstr(std::string("[TimeControl \"") + tag + "\"]"));
  }
}

// No single move overruns by more than the margin, but four moves together do.
TEST(Match, TheMarginOfAClockIsForTheWholeGame) {
  const ScratchFolder folder;
  const json summary =
      Summary(Misbehaving("slow", folder / "marker") +
              Lines{"--tc", "0.2+0.002", "--openings", "startpos", "--games", "2"});
  EXPECT_EQ(summary["engines"][0]["forfeit_reasons"], (json{{"time", 2}}));
}

TEST(Match, NoProcessOutlivesEvenAKilledRun) {
  const ScratchFolder folder;
  const auto run = StartMatch(Misbehaving("hang", folder / "marker") + Lines{"--depth", "1"});
  ASSERT_TRUE(Eventually([&] { return std::filesystem::exists(folder / "marker/held"); }));
  ASSERT_TRUE(IsHeld(folder / "marker"));
  if (kIsLinux) {  // `killall -9` would also kill any child that has the runner's name.
    RunShell(folder.path(), absl::StrCat("kill -9 $(grep -h '(baghchal-match) . ", run->id(),
                                         " ' /proc/*/stat | cut -d ' ' -f 1)"));
  }
  SendSignal(*run, kSigKill);
  EXPECT_TRUE(Eventually([&] { return !IsHeld(folder / "marker"); }));
}

TEST(Match, WarnsOfRulesThatAnEngineLacks) {
  const ScratchFolder folder;
  EXPECT_THAT(Match(Misbehaving("illegal", folder / "marker") + Lines{"--games", "1"}).err,
              HasSubstr("warning: bad does not offer BlockedGoats, Repetition, MoveLimit"));
}

TEST(Match, RefusesBadInputBeforeTheFirstGame) {
  const ScratchFolder folder;
  WriteWhole(folder / "openings", "startpos\nstartpos moves a1\n");
  const auto expect_failure = [&](const Lines& arguments, int status, const std::string& cause) {
    const ProgramResult result =
        Match(Lines{"--out", folder / "out", "--engine", kEngine} + arguments);
    EXPECT_EQ(result.status, status) << cause;
    EXPECT_THAT(result.err, HasSubstr(cause));
    EXPECT_FALSE(std::filesystem::exists(folder / "out"));
  };
  expect_failure({}, 2, "from 2 to");
  expect_failure({"--engine", kEngine, "colour=red"}, 2, "'colour'");
  expect_failure({"--engine", kEngine, "--tc", "1+"}, 2, "'1+'");
  expect_failure({"--engine", kEngine, "--shard", "3/2"}, 2, "from 1 to 2");
  expect_failure({"--engine", kEngine, "option.MoveLimit=3"}, 2, "--move-limit");
  expect_failure({"--engine", "/no/such/engine"}, 1, kIsWindows ? "cannot start" : "No such file");
  expect_failure({"--engine", kEngine + " perft 1 rubbish"}, 1, "ended with status 1");
  expect_failure({"--engine", kEngine, "option.Level=brutal"}, 1, "'brutal'");
  expect_failure({"--engine", kEngine, "--openings", folder / "openings"}, 1,
                 "openings:2: a1: a1 is occupied");
  expect_failure({"--engine", kEngine, "--adjudicate"}, 1, "needs tables");
}

TEST(Match, ResumesAfterAnySignalWithTheSameResult) {
  const ScratchFolder folder;
  const Lines match = kEasyAgainstMax + Lines{"--games", "200", "--concurrency", "2", "--out"};
  const json undisturbed = Summary(match + Lines{folder / "a"});
  const std::string record = folder / "b/results.jsonl";
  const auto games = [&] { return GamesIn(folder / "b"); };
  for (const int signal : {SIGINT, kSigKill}) {
    const std::size_t before = games();
    const auto run = StartMatch(match + Lines{folder / "b"});
    ASSERT_TRUE(Eventually([&] { return games() >= before + 3; }));
    SendSignal(*run, signal);
    ASSERT_EQ(run->Wait(Patience()), 128 + signal);
    ASSERT_LT(games(), 200);
  }
  WriteWhole(record, ReadWhole(record) + R"({"game":199,"winn)");
  EXPECT_EQ(Summary(match + Lines{folder / "b"}), undisturbed);
  EXPECT_EQ(MovesIn(folder / "a"), MovesIn(folder / "b"));
  EXPECT_THAT(LinesOf(ReadWhole(record)), SizeIs(200));
}

TEST(Match, AFolderKeepsItsOwnOpenings) {
  const ScratchFolder folder;
  WriteWhole(folder / "mine", "startpos moves c5 a1b2\nstartpos\n" + std::string(kShuffleFen));
  const Lines mine = {"--openings", folder / "mine"};
  const Lines match = kEasyAgainstMax + Lines{"--out"};
  Summary(match + Lines{folder / "whole", "--games", "8"} + mine);
  Summary(match + Lines{folder / "part", "--games", "1"} + mine);
  std::filesystem::remove(folder / "mine");
  Summary(match + Lines{folder / "part", "--games", "3"});
  Summary({"merge", folder / "part", "--out", folder / "merged"});
  Summary(match + Lines{folder / "merged", "--games", "8"});
  EXPECT_EQ(MovesIn(folder / "merged"), MovesIn(folder / "whole"));
  EXPECT_THAT(Match(match + Lines{folder / "whole", "--games", "8", "--openings", "startpos"}).err,
              HasSubstr("other openings; name no openings"));
}

TEST(Match, KeepsAGamesFileThatTheUserHasEdited) {
  const ScratchFolder folder;
  const Lines match =
      kEasyAgainstMax + Lines{"--concurrency", "3", "--out", folder.path(), "--games"};
  Summary(match + Lines{"4"});
  Summary(match + Lines{"8"});
  EXPECT_FALSE(std::filesystem::exists(folder / "games.pgn.1.bak"));

  const std::string games = ReadWhole(folder / "games.pgn");
  for (const std::string backup : {"games.pgn.1.bak", "games.pgn.2.bak"}) {
    const std::string edited = absl::StrCat("{For ", backup, "}\n", games);
    WriteWhole(folder / "games.pgn", edited);
    EXPECT_THAT(Match(match + Lines{"8"}).err, HasSubstr("the old file is now " + backup));
    EXPECT_EQ(ReadWhole(folder / backup), edited);
    EXPECT_EQ(ReadWhole(folder / "games.pgn"), games);
  }
}

TEST(Match, KeepsOutOfAFolderThatIsNotItsOwn) {
  const ScratchFolder folder;
  const Lines match = kEasyAgainstMax + Lines{"--games", "2", "--out", folder.path()};
  Summary(match);
  EXPECT_THAT(Match(match + Lines{"--seed", "5"}).err,
              HasSubstr("other settings (seed is 1 there, not 5)"));
  WriteWhole(folder / "results.jsonl", "rubbish\n");
  EXPECT_THAT(Match(match).err, HasSubstr("results.jsonl:1: it is not a JSON object"));
  WriteWhole(folder / "results.jsonl", "{}\n");
  EXPECT_THAT(Match(match).err, HasSubstr("results.jsonl:1: the record is damaged"));
  WriteWhole(folder / "match.json",
             absl::StrReplaceAll(ReadWhole(folder / "match.json"), {{"name=max", "name=easy"}}));
  EXPECT_THAT(Match({"ratings", folder.path()}).err, HasSubstr("two engines are named easy"));
  std::filesystem::remove(folder / "match.json");
  EXPECT_THAT(Match(match).err, HasSubstr("no match.json"));
  EXPECT_THAT(ReadWhole(folder / "games.pgn"), HasSubstr("[Round \"2\"]"));
}

TEST(Match, KeepsItsRecordWhicheverFileCannotBeOpened) {
  NEEDS_LINUX();
  const ScratchFolder folder;
  const std::string record = ReadWhole(DataFile("release-1/match/results.jsonl"));
  for (const char* copy : {"from", "to"})
    std::filesystem::copy(DataFile("release-1/match"), folder / copy);
  int failures_to_open = 0;
  ProgramResult result;
  for (int descriptors = 4; descriptors < 16; ++descriptors) {
    result = RunShell(folder.path(), absl::StrCat("ulimit -n ", descriptors,
                                                  "; baghchal-match merge from --out to"));
    failures_to_open += result.status == 1 && absl::StrContains(result.err, "open files") ? 1 : 0;
    // The first run that gets far enough migrates the folder, which adds a field to each line.
    EXPECT_EQ(absl::StrReplaceAll(ReadWhole(folder / "to/results.jsonl"), {{",\"version\":2", ""}}),
              record)
        << descriptors;
  }
  EXPECT_GE(failures_to_open, 2);
  // With enough descriptors the merge runs to its end, where it finds the match unfinished.
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("the match lacks 1 game"));
}

TEST(Match, MergedShardsEqualOneRun) {
  const ScratchFolder folder;
  const Lines match = kEasyAgainstMax + Lines{"--games", "9", "--sprt", "0,0.1"};
  const json whole = Summary(match + Lines{"--out", folder / "whole"});
  for (const std::string part : {"1", "2"})
    Summary(match + Lines{"--shard", part + "/2", "--out", folder / part});
  EXPECT_EQ(
      Summary({"merge", folder / "2", folder / "1", folder / "2", "--out", folder / "merged"}),
      whole);
  EXPECT_EQ(MovesIn(folder / "merged"), MovesIn(folder / "whole"));
  const ProgramResult incomplete = Match({"merge", folder / "1"});
  EXPECT_EQ(incomplete.status, 1);
  EXPECT_THAT(incomplete.err, HasSubstr("the match lacks 4 games"));
}

TEST(Match, ItsOwnLackOfDescriptorsIsNoForfeit) {
  NEEDS_LINUX();
  const ScratchFolder folder;
  const auto run = StartQuietly(
      Lines{"sh", "-c", R"(ulimit -n 24; exec "$@")", "sh", ProgramPath("baghchal-match")} +
      kEasyAgainstMax + Lines{"--games", "60", "--concurrency", "8", "--out", folder.path()});
  EXPECT_EQ(run->Wait(Patience()), 1);
  EXPECT_THAT(ReadWhole(folder / "games.pgn"), testing::Not(HasSubstr("forfeit")));
}

TEST(Match, RaisingTheGamesExtendsAMatch) {
  const ScratchFolder folder;
  const Lines match = kEasyAgainstMax + Lines{"--sprt", "0,1", "--out"};
  const json at_once = Summary(match + Lines{folder / "a", "--games", "8"});
  for (const char* games : {"2", "5"}) Summary(match + Lines{folder / "b", "--games", games});
  EXPECT_EQ(Summary(match + Lines{folder / "b", "--games", "8"}), at_once);
  EXPECT_EQ(Summary({"merge", folder / "b"}), at_once);
  EXPECT_THAT(Match(match + Lines{folder / "b", "--games", "6"}).err,
              HasSubstr("games is 8 there, not 6"));
}

TEST(Match, ARoundRobinCanBeExtendedFromAnOddNumberOfGames) {
  const ScratchFolder folder;
  const Lines match = kEasyAgainstMax + EngineAtLevel("3") + Lines{"--games"};
  for (const char* games : {"1", "3", "6"}) Summary(match + Lines{games, "--out", folder.path()});
  EXPECT_EQ(Summary({"merge", folder.path()}), Summary(match + Lines{"6"}));
}

TEST(Match, CountsTheSameMistakesAsAReviewOfItsFolder) {
  const ScratchFolder folder;
  std::string openings = absl::StrCat(kShuffleFen, " moves", kShuffleCycle, "\n");
  openings += "GGGGG/GGGTG/GG2G/TTTGG/GGGGG g 0 1 moves c4c3\n";  // A mistake that no engine made.
  for (const Lines& row : ReadRows("critical.tsv")) {
    if (openings.size() < 1000 && ParseFen(row[0])->IsSlidingPhase()) openings += row[0] + "\n";
  }
  WriteWhole(folder / "openings", openings);
  const json summary =
      Summary(EngineAtLevel("3") + EngineAtLevel("5") +
              Lines{"--depth", "3", "--games", "60", "--move-limit", "24", "--openings",
                    folder / "openings", "--tables", TestTables(), "--out", folder / "out"});
  ASSERT_THAT(ReadWhole(folder / "out/games.pgn"),
              AllOf(HasSubstr(DescribeEnding(GameStatus::kRepetition)),
                    HasSubstr(DescribeEnding(GameStatus::kMoveLimit))));

  const Lines players = LinesOf(
      Baghchal({"review", folder / "out", "--tables", TestTables(), "--players", "--json"}).out);
  ASSERT_THAT(players, SizeIs(2));
  for (const int i : {0, 1}) {
    const json reviewed = json::parse(players[i]);
    const json& engine = summary["engines"][i];
    EXPECT_EQ(reviewed["player"], engine["name"]);
    EXPECT_GT(engine["mistakes"], 10);
    EXPECT_EQ(reviewed["all"]["mistakes"], engine["mistakes"]);
    EXPECT_EQ(reviewed["all"]["moves"], engine["judged"]["moves"]);
  }
}

TEST(Match, WithTablesCountsMistakesAndAdjudicates) {
  const ScratchFolder folder;
  WriteWhole(folder / "openings", kShuffleFen);
  const json summary = Summary({"--engine", kEngine, "option.Level=easy", "--engine", kEngine,
                                "option.Tables=" + TestTables(), "--games", "10", "--depth", "2",
                                "--openings", folder / "openings", "--tables", TestTables(),
                                "--adjudicate", "--out", folder.path()});
  EXPECT_GT(summary["engines"][0]["mistakes"], 0);
  EXPECT_EQ(summary["engines"][0]["mistakes"], summary["engines"][0]["losses"]);
  EXPECT_EQ(summary["engines"][1]["mistakes"], 0);
  EXPECT_THAT(ReadWhole(folder / "games.pgn"), ContainsRegex("mistake[}].[{]The "));
}

}  // namespace
}  // namespace baghchal
