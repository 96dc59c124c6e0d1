// review, convert and analyse over many files.
#include <gmock/gmock.h>

#include "absl/strings/str_join.h"
#include "protocol/formats/records/sheet.h"
#include "protocol/formats/text/json.h"
#include "tests/support/games.h"
#include "tests/support/programs.h"
#include "tests/support/regex.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// The goats lose a drawn position with their only move. In the second game it is mirrored.
constexpr const char* kLostGame =
    "[White \"=Ram\"] [Black \"Sita\"] [Termination \"time\"]\n"
    "[FEN \"GGGGT/G1GG1/TGG1T/GGTGG/GGGGG g 0 2\"]\n1. c5b4 {+1} e3c5 0-1\n";
constexpr const char* kMirroredGame =
    "[White \"=Ram\"] [Black \"Hari\"]\n"
    "[FEN \"TGGGG/1GG1G/T1GGT/GGTGG/GGGGG g 0 2\"]\n1. c5d4 Goats resign\n";

class Collections : public testing::Test {
 protected:
  Collections() {
    std::filesystem::create_directory(folder / "later");
    WriteWhole(folder / "a.pgn", kLostGame);
    WriteWhole(folder / "later/b.TXT", std::string(kMirroredGame) + kShuffleFen + " moves b5c5\n");
    WriteWhole(folder / "photo.jpg", "x");
    WriteWhole(folder / ".hidden.pgn", "x");
  }

  std::string Review(Lines flags) const {
    flags.insert(flags.begin(), {"review", folder.path(), "--tables", TestTables()});
    const ProgramResult result = Baghchal(flags);
    EXPECT_EQ(result.status, 0) << result.err;
    EXPECT_THAT(result.err, HasSubstr("passed over 1 file"));
    return result.out;
  }

  const ScratchFolder folder;
};

TEST_F(Collections, EveryResultAndErrorNamesItsFile) {
  WriteWhole(folder / "bad.txt", "\na1");
  for (const Lines& command : std::vector<Lines>{{"convert", "--to=fen"},
                                                 {"convert", "--to=pgn"},
                                                 {"review", "--depth=1"},
                                                 {"review", "--depth=1", "--json"},
                                                 {"review", "--depth=1", "--csv"},
                                                 {"review", "--depth=1", "--html"},
                                                 {"review", "--depth=1", "--pgn"},
                                                 {"analyse", "--depth=1", "--file"},
                                                 {"analyse", "--depth=1", "--json", "--file"},
                                                 {"analyse", "--depth=1", "--csv", "--file"}}) {
    Lines words = command;
    words.insert(words.end(),
                 {folder / "bad.txt", folder / "missing", folder / "a.pgn", folder / "later"});
    const ProgramResult result = Baghchal(words);
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.out, testing::AllOf(HasSubstr("a.pgn"), HasSubstr("b.TXT")))
        << JoinWords(command);
    EXPECT_THAT(result.err, HasSubstr("bad.txt:2: a1: a1 is occupied"));
    EXPECT_THAT(result.err, ContainsRegex("cannot open .*missing"));
  }
}

TEST_F(Collections, AReviewSaysHowEachGameEndedAndHowEachPlayerDid) {
  const std::string text = JoinWords(SplitWords(Review({})));
  EXPECT_THAT(text, ContainsRegex("The tigers win: the goats forfeit [(]time[)].*"
                                  "The tigers win: Goats resign.*The game is unfinished"));
  EXPECT_THAT(text, HasSubstr("=Ram, 2 games: 0 won, 0 drawn, 2 lost"));
  EXPECT_THAT(text, HasSubstr("goats, sliding 2 2 100.0 0 2 0 all 2 2 100.0 0 2 0 Wrong 2 times: "
                              "GGGGT/G1GG1/TGG1T/GGTGG/GGGGG g 0 2 played c5b4"));
  EXPECT_THAT(text, HasSubstr("Unnamed goats, 1 game: 0 won, 0 drawn, 0 lost, 1 unfinished"));
  EXPECT_THAT(Review({"--html"}), HasSubstr("<td>goats, sliding</td><td>2</td>"));
  EXPECT_THAT(Review({"--players"}), testing::StartsWith("=Ram, 2 games"));
  EXPECT_THAT(Review({"--players", "--csv"}),
              HasSubstr("\n'=Ram,2,0,0,2,2,2,0,2,0,100.0,,100.0,,,G"));
  const JsonInput ram = JsonInput::parse(LinesOf(Review({"--players", "--json"})).at(0));
  EXPECT_EQ(ram["goats"]["sliding"]["draws_thrown"], 2);
  EXPECT_EQ(ram["most_often_wrong"][0]["times"], 2);
}

TEST_F(Collections, AReviewCanShowTheMistakesAlone) {
  EXPECT_THAT(Review({}), HasSubstr("1... e3c5  "));
  EXPECT_THAT(Review({"--mistakes"}),
              testing::AllOf(HasSubstr("1. c5b4?"), Not(HasSubstr("1... e3c5  "))));
  const Lines rows = LinesOf(Review({"--mistakes", "--csv"}));
  ASSERT_EQ(rows.size(), 3);
  const Lines names = SplitCells(rows[0], ',').value();
  const Lines cells = SplitCells(rows[1], ',').value();
  ASSERT_EQ(cells.size(), names.size());
  Lines picked;
  for (const char* name : {"player", "winner", "move", "value", "win_in", "threw", "comment"})
    picked.push_back(cells.at(std::ranges::find(names, name) - names.begin()));
  EXPECT_THAT(picked, ElementsAre("'=Ram", "tigers", "c5b4", "tigers", "5", "draw", "'+1"));
}

TEST(Collection, AMatchFolderGivesEachGameOnce) {
  const ScratchFolder folder;
  CopyFiles(DataFile("release-1/match"), folder.path());
  WriteWhole(folder / "games.pgn", ReadWhole(DataFile("release-1/games/match.pgn")));
  EXPECT_EQ(Starting(LinesOf(Baghchal({"convert", folder.path(), "--to=fen"}).out), "# ").size(),
            3);
}

TEST(Collection, AFloodOfTheSameErrorIsCutShort) {
  const ProgramResult unknown =
      Baghchal({"convert", "-", "--to=fen"},
               absl::StrJoin(Lines(2'500, ReadWhole(DataFile("inputs/unknown-format.txt"))), "\n"));
  EXPECT_THAT(LinesOf(unknown.err), ElementsAre(HasSubstr("in no notation that we read"),
                                                HasSubstr("4,999 more like that of line 1")));
  const ProgramResult illegal =
      Baghchal({"analyse", "--file=-", "--json", "--depth=1"},
               absl::StrJoin(Lines(20, "startpos moves a1\nstartpos moves c5 a1a2 c5"), "\n"));
  EXPECT_EQ(LinesOf(illegal.err).size(), 11);
  EXPECT_EQ(LinesOf(illegal.out).size(), 40) << "a script still gets an answer for each line";
}

TEST(Collection, WarnsOfARepetitionThatOnlyThePypiPackageCounts) {
  // One board stands three times, but not always with the same side to move.
  const std::string game =
      "e3 e1d2 e2 a5b4 d1 e5d5 e4 a1b2 a5 d5e5 b5 d2c3 c5 c3d2 c1 b2a3 a1 e5d4 b2 b4c3 c2 a3b3 "
      "b1 b3b4 a4 d2e1 a3 d4d5 b3 c3d4 d3 b4c4 c3 d4d2 b4 d2d3 d2 d5e5 d5 c4d4 a3a2 d4c4 a2a3 c4d4 "
      "a1a2 d4c4 b2a1 c4d4 a2b2";
  EXPECT_EQ(Baghchal({"convert", "-", "--to=pypi"}, game).err, "");
  EXPECT_THAT(Baghchal({"convert", "-", "--to=pypi"}, game + " d4c4").err,
              HasSubstr("the PyPI package will refuse 25... d4c4"));
}

}  // namespace
}  // namespace baghchal
