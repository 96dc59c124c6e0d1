// analyse, perft, bench, and the command line itself.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/support/files.h"
#include "tests/support/programs.h"
#include "tests/support/regex.h"
#include "tests/support/system.h"

namespace baghchal {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kWinInFour = "T1TG1/T2GG/GG3/5/T1G2 t 12 2";

// A change that alters the search on purpose records its new count here.
TEST(Bench, SearchesThePinnedNumberOfNodes) {
  EXPECT_THAT(Baghchal({"bench"}).out, MatchesRegex("5609656 nodes [0-9]+ nps\n"));
}

TEST(Analyse, ShowsTheBoardTheThinkingAndTheVerdict) {
  const ProgramResult result = Baghchal({"analyse", kWinInFour, "--depth", "10"});
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, StartsWith("5  T - . - T - G - ."));
  EXPECT_THAT(result.out, HasSubstr("\n   10    win in 4 "));
  EXPECT_THAT(result.out, HasSubstr("(proven: the tigers win in 4 moves)\n"));
}

TEST(Analyse, JsonHasEveryField) {
  const json answer = json::parse(
      Baghchal({"analyse", "--moves", "c5 a1b2", "--depth", "3", "--multipv", "all", "--json"})
          .out);
  EXPECT_EQ(answer["line"], 1);
  EXPECT_EQ(answer["fen"], "T1G1T/5/5/1T3/4T g 19 0");
  EXPECT_EQ(answer["status"], "ongoing");
  EXPECT_EQ(answer["depth"], 3);
  EXPECT_TRUE(answer.at("proven").is_null());
  EXPECT_TRUE(answer["score"]["cp"].is_number() && answer["nodes"] > 0 && answer["time_ms"] >= 0);
  ASSERT_EQ(answer["lines"].size(), 20);
  EXPECT_EQ(answer["lines"][0]["move"], answer["bestmove"]);
  EXPECT_EQ(answer["lines"][0]["pv"][0], answer["bestmove"]);
}

TEST(Analyse, RanksDrawsByPressureAndShowsPeopleSymmetricMovesOnce) {
  const json lines =
      json::parse(Baghchal({"analyse", "--depth", "4", "--multipv", "all", "--json"}).out)["lines"];
  ASSERT_EQ(lines.size(), 21);
  EXPECT_GT(lines[0]["pressure"], lines[20]["pressure"]);
  EXPECT_EQ(lines[0]["replies"], json({{"all", 12}, {"losing", 0}}));
  EXPECT_TRUE(lines[0]["trap"].is_array());
  EXPECT_THAT(Baghchal({"analyse", "--depth", "4"}).out, HasSubstr("\nTraps: pressure "));

  const std::string text = Baghchal({"analyse", "--depth", "4", "--multipv", "2"}).out;
  EXPECT_THAT(text, ContainsRegex("1[.] .*% +about 0 of 12  c1 .*by symmetry: c5 a3 e3\n   2[.] "));
  EXPECT_THAT(text, testing::Not(HasSubstr("   3. ")));
  // A weak level moves its pick out of the order in which symmetric moves stand together.
  EXPECT_THAT(Baghchal({"analyse", "--level", "1", "--multipv", "all"}).out,
              testing::Not(HasSubstr("symmetry")));
}

TEST(Analyse, OnlyLooksAtTheChosenMoves) {
  const auto moves_of = [](Lines arguments) {
    arguments.insert(arguments.begin(), {"analyse", "--depth", "2", "--json"});
    const json answer = json::parse(Baghchal(arguments).out);
    Lines moves;
    for (const json& line : answer["lines"]) moves.push_back(line["move"]);
    return moves;
  };
  EXPECT_THAT(moves_of({"--only", "c3", "B2"}), testing::UnorderedElementsAre("c3", "b2"));
  EXPECT_THAT(moves_of({"--only", "c3 b2"}), testing::UnorderedElementsAre("c3", "b2"));
  EXPECT_THAT(moves_of({"--only", "c3", "b2", "--multipv", "1"}), testing::SizeIs(1));
  EXPECT_THAT(Baghchal({"analyse", "--depth", "2", "--only", "c3"}).out,
              HasSubstr("Best of these: c3"));

  EXPECT_THAT(Baghchal({"analyse", "--file", "-", "--depth", "2", "--only", "c3"}, "startpos").out,
              HasSubstr("best of these: c3"));

  const ProgramResult illegal = Baghchal({"analyse", "--only", "a1", "--json"});
  EXPECT_EQ(illegal.status, 1);
  EXPECT_THAT(illegal.out, HasSubstr("a1 is occupied"));
}

TEST(Analyse, BciGivesPressureOnlyWhenAsked) {
  EXPECT_EQ(Field(Starting(Transcript("go depth 3\n"), "info depth").back(), "pressure"), "");
  EXPECT_THAT(
      Starting(Transcript("setoption name ShowPressure value true\ngo depth 3\n"), "info depth")
          .back(),
      ContainsRegex(" pressure [0-9]+ guessed replies 12 losing 0 .*nodes .* pv "));
}

TEST(Analyse, AGuessComesWithItsChances) {
  EXPECT_THAT(Baghchal({"analyse", "--depth", "6"}).out,
              ContainsRegex("estimate: .* for the goats; win <1%, draw >?9"));
  const std::string go = "position fen " + std::string(kWinInFour) + "\ngo depth 12\n";
  EXPECT_EQ(Field(Starting(Transcript(go), "info depth").back(), "wdl"), "");
  EXPECT_THAT(Starting(Transcript("setoption name ShowWDL value true\n" + go), "info depth").back(),
              HasSubstr(" wdl 1000 0 0 "));
  EXPECT_THAT(Transcript("setoption name EvalFile value /no/such/weights\n"),
              testing::ElementsAre(HasSubstr("/no/such/weights")));
}

TEST(Analyse, AFileGoesOnPastARefusedLineAndOrderDoesNotMatter) {
  const ProgramResult result = Baghchal(
      {"analyse", "--file", "-", "--depth", "7", "--json"},
      "startpos\r\n\n# a comment\nrub\"bish\xff\nT3T/5/5/5/T3T g 15 5\nT3T/5/5/5/T3T g 20 0");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, StartsWith("error: standard input:4: "));
  std::vector<json> answers;
  for (const std::string& line : LinesOf(result.out)) answers.push_back(json::parse(line));
  ASSERT_EQ(answers.size(), 4);
  EXPECT_EQ(answers[1]["line"], 4);
  EXPECT_THAT(answers[1]["error"].get<std::string>(), HasSubstr("rub\"bish"));
  EXPECT_EQ(answers[2]["status"], "tigers captures");
  EXPECT_TRUE(answers[2].at("bestmove").is_null());
  EXPECT_EQ(answers[3]["nodes"], answers[0]["nodes"]);
}

TEST(Files, OutputThatIsAppendedToTheInputIsNotRead) {
  NEEDS_LINUX();
  for (const std::string command :
       {"convert f --to fen", "convert - --to fen <f", "analyse --file f --depth 1 --json"}) {
    const ScratchFolder folder;
    WriteWhole(folder / "f", std::string(kWinInFour) + "\n");
    EXPECT_EQ(RunShell(folder.path(), "ulimit -f 100; baghchal " + command + " >>f").status, 0);
    EXPECT_EQ(LinesOf(ReadWhole(folder / "f")).size(), 2) << command;
  }
}

TEST(Output, AClosedPipeEndsEndlessWorkQuietlyAndAFullDiskWithAnError) {
  NEEDS_LINUX();
  const ScratchFolder folder;
  for (const std::string work :
       {"yes startpos | baghchal analyse --file - --depth 1",
        "yes startpos | baghchal convert - --to fen", "yes board | baghchal play",
        "yes isready | baghchal", "baghchal analyse --depth 100",
        "baghchal puzzles --count 1000000"}) {
    const std::string run = "{ " + work + "; echo status $? >&2; }";
    EXPECT_THAT(RunShell(folder.path(), run + " | head -n 1").err, HasSubstr("status 0\n")) << work;
    EXPECT_THAT(RunShell(folder.path(), run + " >/dev/full").err,
                ContainsRegex("No space left.*status 1"))
        << work;
  }
}

TEST(Perft, PrintsTheCount) {
  EXPECT_EQ(Baghchal({"perft", "4"}).out, "68204\n");
  EXPECT_EQ(Baghchal({"perft", "2", kWinInFour}).out, "183\n");
  EXPECT_EQ(Baghchal({"perft", "2", "--moves", "c3"}).out, "240\n");
}

TEST(CommandLine, HasHelpAndAVersion) {
  EXPECT_THAT(Baghchal({"--help"}).out, HasSubstr("Examples:"));
  EXPECT_THAT(Baghchal({"analyse", "--help"}).out, HasSubstr("--blocked-goats"));
  EXPECT_THAT(Baghchal({"--version"}).out, MatchesRegex("baghchal [0-9.]+\n"));
}

TEST(CommandLine, TellsWrongUsageFromRefusedInput) {
  const auto expect_failure = [](const Lines& arguments, int status, const char* cause) {
    const ProgramResult result = Baghchal(arguments);
    EXPECT_EQ(result.status, status) << cause;
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr(cause));
  };
  expect_failure({"analyse", "--sideways"}, 2, "--sideways");
  expect_failure({"analyse", "--depth", "0"}, 2, "--depth must be a whole number from 1 to 100");
  expect_failure({"analyse", "--level", "brutal"}, 2, "'brutal'");
  expect_failure({"--level", "easy", "review", "-"}, 2, "put --level after the command");
  expect_failure({"--depth", "3", "analyse"}, 2, "not expected: --depth 3");
  expect_failure({"anlyse"}, 2, "The commands are: play, analyse, ");
  expect_failure({"tables"}, 2, "The commands are: verify, stats");
  expect_failure({"analyse", "c5", "a1b2"}, 1, "--moves");
  expect_failure({"analyse", DataFile("perft.tsv")}, 1, "--file");
  expect_failure({"tables", "stats", "--tables", DataFile("perft.tsv")}, 1, "is a file");
  expect_failure({"tables", "stats", "--tables", DataFile(""), "--blocked-goats", "loss"}, 1,
                 "no tables for BlockedGoats = loss");
  expect_failure({"perft"}, 2, "depth");
  expect_failure({"analyse", "--moves", "c5 a1c3"}, 1, "a1c3: no goat on b2 to jump");
  expect_failure({"analyse", "--file", "/no/such/file"}, 1, "/no/such/file");
  expect_failure({"analyse", "--file", ScratchFolder().path()}, 1, "has no file of games");
  expect_failure({"analyse", "--hash", "30000000"}, 1, "available");
  expect_failure({"analyse", "--file", "-", "--hash", "100000", "--jobs", "200"}, 1,
                 "20002300 MiB");
  expect_failure({"perft", "2", "T3T/5/5/5/T4 g 20 0"}, 1, "4 tigers");
}

}  // namespace
}  // namespace baghchal
