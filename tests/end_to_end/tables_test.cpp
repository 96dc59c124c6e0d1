// solve, tables, and the engine's use of them. .ci/full does the same for the whole game.
#include "tests/support/tables.h"

#include <gmock/gmock.h>

#include <thread>

#include "engine/system/file.h"
#include "engine/tables/table.h"
#include "engine/tables/table_writer.h"
#include "protocol/bci/options/conventions.h"
#include "protocol/formats/notation/fen.h"
#include "tests/support/games.h"
#include "tests/support/programs.h"
#include "tests/support/regex.h"
#include "tests/support/system.h"

namespace baghchal {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::string kAskShuffle = std::string("position fen ") + kShuffleFen + "\ngo depth 2\n";

void ExpectExactCensus(const std::string& rule) {
  const Lines printed =
      LinesOf(Baghchal({"tables", "stats", "--tables", TestTables(), "--blocked-goats", rule}).out);
  const Lines census = LinesOf(ReadWhole(DataFile("census-" + rule + ".tsv")));
  ASSERT_EQ(printed.size(), 1 + 10 * (kLastTestedHand + 1));
  for (std::size_t i = 0; i < printed.size(); ++i) {
    // Past the sliding phase, the longest wins need distances.
    const auto counts = [&](const std::string& row) {
      return JoinWords(Words(SplitWords(row)).first(i <= 10 ? 11 : 6));
    };
    EXPECT_EQ(counts(printed[i]), counts(census[i]));
  }
}

TEST(TablesCommand, StatsEqualTheCensusOfEachRule) {
  ExpectExactCensus("draw");
  ExpectExactCensus("loss");
  EXPECT_THAT(
      RunProgram("baghchal", {"tables", "stats", "--tables", TestTables(), "--summary"}).out,
      AllOf(HasSubstr("88,260,972 positions"), HasSubstr("137 plies")));
}

TEST(TablesCommand, VerifyFailsOnOneFlippedBit) {
  const TableCopy copy;
  const Lines verify = {"tables", "verify", "--tables", copy.path(), "--samples", "50"};
  EXPECT_EQ(RunProgram("baghchal", verify).status, 0);
  std::string bytes = ReadWhole(copy.FileFor(2));
  bytes[bytes.size() / 2] ^= 1;
  WriteWhole(copy.FileFor(2), bytes);
  const ProgramResult result = RunProgram("baghchal", verify);
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, AllOf(HasSubstr(copy.FileFor(2)), HasSubstr("damaged")));
}

TEST(TablesCommand, VerifyAllFindsOneWrongValueBehindRightChecksums) {
  const TableCopy copy;
  const TableId id(BlockedGoats::kDraw, Detail::kDistances, 0);
  const TableFile sound = TableFile::Open(TestTables(), id).value();
  const auto writer = TableWriter::Create(copy.path(), id).value();
  for (int number = 0; number < kClassCount; ++number) {
    std::vector<Block> blocks = sound.ReadClass(number).value();
    if (number == 5) blocks[1][77] += 2;
    ASSERT_TRUE(writer->AddClass(number, blocks).ok());
  }
  ASSERT_TRUE(writer->Finish(sound.census()).ok());
  const ProgramResult result =
      Baghchal({"tables", "verify", "--tables", copy.path(), "--hand", "0", "--all"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, AllOf(HasSubstr(copy.FileFor(0)), HasSubstr("but a search finds")));
}

TEST(TablesCommand, VerifyFindsAWrongDifferenceBehindARightChecksum) {
  const TableCopy copy;
  Differences differences = Differences::Read(copy.path(), kTestedDifferences).value();
  *differences.hands[0].wins[7].plies += 2;
  ASSERT_TRUE(differences.Write(copy.path()).ok());
  const ProgramResult result =
      Baghchal({"tables", "verify", "--tables", copy.path(), "--hand", "0"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err,
              AllOf(HasSubstr(copy.DifferencesFile()), HasSubstr("but a search finds")));
}

TEST(Solve, RepairsTheDifferencesThatVerifyFindsDamaged) {
  const TableCopy copy;
  const std::string sound = ReadWhole(copy.DifferencesFile());
  WriteWhole(copy.DifferencesFile(), sound.substr(0, sound.size() - 1));
  const auto verify = [&](const std::string& rule) {
    return Baghchal(
        {"tables", "verify", "--tables", copy.path(), "--samples", "9", "--blocked-goats", rule});
  };
  for (const char* rule : {"draw", "loss"}) {
    const ProgramResult result = verify(rule);
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(Starting(LinesOf(result.err), "error"),
                ElementsAre(HasSubstr(copy.DifferencesFile() + ": the file is damaged")));
  }
  const auto table_written = std::filesystem::last_write_time(copy.FileFor(2));
  ASSERT_TRUE(Solve({.folder = copy.path(), .last_hand = kLastTestedHand}).ok());
  EXPECT_TRUE(ReadWhole(copy.DifferencesFile()) == sound);
  EXPECT_TRUE(std::filesystem::last_write_time(copy.FileFor(2)) == table_written);
  EXPECT_EQ(verify("loss").status, 0);
}

TEST(Solve, AddsTheDifferencesToAnOldFolderAndKeepsOnlyTheLongest) {
  const TableCopy copy;
  std::filesystem::remove(copy.DifferencesFile());
  const auto analysis = [&] {
    return Baghchal({"analyse", kShuffleFen, "--depth", "1", "--blocked-goats", "loss", "--tables",
                     copy.path()});
  };
  EXPECT_THAT(analysis().err,
              HasSubstr("run: baghchal solve --tables " + QuoteForShell(copy.path()) + "\n"));
  const auto files_after = [&](int last_hand) {
    EXPECT_TRUE(Solve({.folder = copy.path(), .last_hand = last_hand}).ok());
    return Differences::Find(copy.path());
  };
  EXPECT_THAT(files_after(0), ElementsAre(TableId(BlockedGoats::kLoss, Detail::kResults, 0)));
  EXPECT_THAT(analysis().out, HasSubstr("proven"));
  EXPECT_THAT(files_after(kLastTestedHand), ElementsAre(kTestedDifferences));
  EXPECT_THAT(files_after(0), ElementsAre(kTestedDifferences));
}

TEST(Solve, KeepsNewerDifferences) {
  const TableCopy copy;
  const std::string newer = ReadWhole(copy.DifferencesFile()).replace(8, 1, "\x02");
  WriteWhole(copy.DifferencesFile(), newer);
  EXPECT_EQ(CodeOf(Solve({.folder = copy.path(), .last_hand = kLastTestedHand})), "table_too_new");
  EXPECT_TRUE(ReadWhole(copy.DifferencesFile()) == newer);
}

TEST(Solve, CarriesOnWithTheSameBytesOnAnyThreadsAndInstructions) {
  const TableCopy copy;
  std::filesystem::resize_file(copy.FileFor(2), 5000);
  WriteWhole(copy.FileFor(2) + ".partial", "left by a run that was killed");
  const auto sliding_written = std::filesystem::last_write_time(copy.FileFor(0));
  int unsound = 0;
  ASSERT_TRUE(Solve({.folder = copy.path(),
                     .last_hand = 2,
                     .threads = 3,
                     .instructions = InstructionSet::kPortable},
                    {.on_unsound_file = [&](const absl::Status&) { ++unsound; }})
                  .ok());
  EXPECT_EQ(unsound, 1);
  EXPECT_TRUE(ReadWhole(copy.FileFor(2)) ==
              ReadWhole(TestTables() + "/blocked-draw-hand-02.results"));
  EXPECT_TRUE(std::filesystem::last_write_time(copy.FileFor(0)) == sliding_written);
  EXPECT_FALSE(std::filesystem::exists(copy.FileFor(2) + ".partial"));
}

TEST(Solve, AFailedWriteLeavesNoTable) {
  NEEDS_LINUX();
  const TableCopy copy;
  std::filesystem::remove(copy.FileFor(2));
  const ProgramResult solve =
      RunShell(copy.path(), "ulimit -f 500; exec baghchal solve --tables .");
  EXPECT_THAT(solve.err, HasSubstr("cannot write"));
  EXPECT_EQ(solve.status, 1);
  EXPECT_FALSE(std::filesystem::exists(copy.FileFor(2)) ||
               std::filesystem::exists(copy.FileFor(2) + ".partial"));
}

TEST(Solve, ASecondRunWaitsForTheFirst) {
  const TableCopy copy;
  std::optional<File> first_run = File::ClaimFolder(copy.path()).value();
  bool waited = false;
  const auto end_first_run = [&] {
    waited = true;
    first_run.reset();
  };
  EXPECT_TRUE(Solve({.folder = copy.path(), .last_hand = 0}, {.on_wait = end_first_run}).ok());
  EXPECT_TRUE(waited);
}

TEST(Solve, StopsOnRequestWhetherItWaitsOrWorks) {
  const ScratchFolder folder;
  const auto stopped = [&] {
    return Solve({.folder = folder.path(), .last_hand = 0}, {.should_stop = [] { return true; }});
  };
  std::optional<File> other_run = File::ClaimFolder(folder.path()).value();
  EXPECT_EQ(CodeOf(stopped()), "solve_stopped");
  other_run.reset();
  EXPECT_EQ(CodeOf(stopped()), "solve_stopped");
  EXPECT_THAT(FindTables(folder.path(), BlockedGoats::kDraw), testing::IsEmpty());
}

TEST(Solve, SaysWhereTheTablesAreAndKeepsANewerFile) {
  const TableCopy copy;
  const Lines solve = {"solve", "--sliding-only", "--tables", copy.path()};
  EXPECT_THAT(RunProgram("baghchal", solve).out, HasSubstr("are in " + copy.path()));
  const std::string newer = ReadWhole(copy.FileFor(0)).replace(8, 1, "\x02");
  WriteWhole(copy.FileFor(0), newer);
  EXPECT_EQ(RunProgram("baghchal", solve).status, 1);
  EXPECT_TRUE(ReadWhole(copy.FileFor(0)) == newer);
}

TEST(Solve, WithNoHomeAsksForAFolder) {
  NEEDS_LINUX();
  const ScratchFolder folder;
  const ProgramResult result = RunShell(
      folder.path(), "unset HOME XDG_DATA_HOME BAGHCHAL_TABLES; baghchal solve --sliding-only");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("--tables"));
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(TablesOption, TakesAPathAsAShellWould) {
  NEEDS_LINUX();
  const ScratchFolder home;
  std::filesystem::create_directory_symlink(TestTables(), home / "my tables");
  for (const char* value : {"~/my tables", R"("~/my tables")", "'my tables'"}) {
    WriteWhole(home / "in", absl::StrCat("setoption name Tables value ", value, "\n", kAskShuffle));
    EXPECT_THAT(RunShell(home.path(), "HOME=$PWD baghchal <in").out, HasSubstr("proven draw"));
  }
}

// There is one descriptor for the two files that sixteen jobs need.
TEST(TablesOption, JobsShareTheFilesHoweverFewMayBeOpen) {
  NEEDS_LINUX();
  const ScratchFolder folder;
  std::string fens;
  for (const CriticalPosition& critical : CriticalPositions()) {
    if (critical.position.in_hand() <= kLastTestedHand + 1)
      fens += FormatFen(critical.position) + "\n";
  }
  WriteWhole(folder / "in", fens);
  const ProgramResult result = RunShell(
      folder.path(),
      "exec 3<&- 4<&-; ulimit -n 5; baghchal analyse --file in --jobs 16 --depth 1 --tables '" +
          TestTables() + "'");
  EXPECT_THAT(LinesOf(result.err), testing::Each(testing::StartsWith("Working")));
  EXPECT_THAT(LinesOf(result.out),
              AllOf(testing::SizeIs(LinesOf(fens).size()), testing::Each(HasSubstr("(proven: "))));
}

TEST(TablesOption, SaysOnceHowToMakeThem) {
  const ScratchFolder empty;
  EXPECT_THAT(
      Starting(Transcript(kAskShuffle + kAskShuffle, {"--tables", empty.path()}), "info string"),
      ElementsAre(HasSubstr("baghchal solve --tables " + QuoteForShell(empty.path()))));
}

TEST(TablesOption, FindsTablesThatWereMadeMeanwhile) {
  const ScratchFolder folder;
  EngineDialogue engine({"--tables", folder.path()});
  engine.Ask(kAskShuffle, "bestmove");
  CopyFiles(TestTables(), folder.path());
  EXPECT_THAT(
      engine.Ask("setoption name Tables value " + folder.path() + "\ngo depth 1", "info depth"),
      HasSubstr("proven draw"));
}

TEST(TablesOption, AnUnsoundFileIsNamedAndTheEngineSearches) {
  const TableCopy copy;
  std::filesystem::resize_file(copy.FileFor(0), 100'000);
  const Lines lines = Transcript(kAskShuffle, {"--tables", copy.path()});
  EXPECT_THAT(lines[0], AllOf(HasSubstr(copy.FileFor(0)), HasSubstr("truncated")));
  EXPECT_THAT(lines, Not(Contains(HasSubstr("proven"))));
  EXPECT_NE(Field(lines.back(), "bestmove"), "none");
}

TEST(Tables, ATrapIsShownAsAGuessWithoutThem) {
  // Both of the promising moves set a trap here, so it does not matter which is preferred.
  const std::string fen = "1TTGG/GTGGG/GGG1G/TGGGG/GG1GG g 0 2";
  const auto analysis = [&](const std::string& tables, const std::string& flag) {
    return Baghchal({"analyse", fen, "--depth", "4", "--tables", tables, flag}).out;
  };
  const auto info = [&](const std::string& tables) {
    const Lines lines = Transcript("position fen " + fen + "\ngo depth 4\n",
                                   {"--tables", tables, "--show-pressure", "true"});
    return Starting(lines, "info depth").back();
  };
  EXPECT_THAT(analysis("none", "--multipv=1"),
              ContainsRegex("replies about .*; trap [a-e1-5 ]+[?]! [(]a guess[)]\n"));
  EXPECT_THAT(analysis("none", "--multipv=2"),
              ContainsRegex("trap: [a-e1-5 ]+[?]! [(]a guess[)]\n"));
  EXPECT_THAT(analysis("none", "--json"),
              ContainsRegex(R"("replies_proven":false,"trap":[^}]+"trap_proven":false)"));
  EXPECT_THAT(analysis("none", "--csv"), testing::EndsWith(",false,false,\n"));
  EXPECT_THAT(info("none"), ContainsRegex(" guessed replies .* guessed trap [a-e]"));

  EXPECT_THAT(analysis(TestTables(), "--multipv=1"),
              ContainsRegex("replies [0-9]+ of [0-9]+; trap [a-e1-5 ]+[?]\n"));
  EXPECT_THAT(analysis(TestTables(), "--json"),
              ContainsRegex(R"("replies_proven":true,"trap":[^}]+"trap_proven":true)"));
  EXPECT_THAT(analysis(TestTables(), "--csv"), testing::EndsWith(",true,true,\n"));
  EXPECT_THAT(info(TestTables()),
              ContainsRegex(" pressure [0-9]+ replies [0-9]+ losing [0-9]+ trap [a-e]"));
}

}  // namespace
}  // namespace baghchal
