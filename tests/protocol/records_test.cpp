#include <gmock/gmock.h>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/notation/obx.h"
#include "protocol/formats/notation/pypi.h"
#include "protocol/formats/records/pgn_writer.h"
#include "protocol/formats/reports/csv.h"
#include "tests/support/games.h"
#include "tests/support/records.h"

namespace baghchal {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using Mode = RecordReader::Mode;

TEST(Records, EveryNotationOfALopsidedPositionKeepsThePicture) {
  for (const char* text : {"TG2T/5/5/T4/4T g 19 0", "BG2B/5/5/B4/4B G 1",
                           "tG2t/5/5/t4/4t[GGGGGGGGGGGGGGGGGGG] w - - 0 2",
                           "TGXXT/XXXXX/XXXXX/TXXXX/XXXXT g @19 c0 mA5A4 #t1",
                           "c0  #t1 g TGXXT/XXXXX/XXXXX/TXXXX/XXXXT"}) {
    EXPECT_THAT(Read(text), ElementsAre("TG2T/5/5/T4/4T g 19 0;")) << text;
    EXPECT_EQ(FormatFen(GameFrom(std::string("fen ") + text).position()), "TG2T/5/5/T4/4T g 19 0");
  }
  EXPECT_THAT(Read("BGGGB/GGGGG/GGGGG/GGG2/B2GB B 57"),
              ElementsAre("TGGGT/GGGGG/GGGGG/GGG2/T2GT t 0 3;"));
}

TEST(Records, EveryNotationOfAGameGivesTheSameMoves) {
  for (const char* text :
       {"b5 a5c5 c1 e1e2", "1. b5 a5xc5 2. C1 e1-e2 *", "1.b5 1...a5c5! 2.c1?! $1 e1e2",
        "1) b5 a5c5 2) c1 e1e2", "b5, a5c5, c1, e1e2", "1. b5 {x} 1. ... a5c5 2. c1 e1e2",
        " 1.G12 Bx1113 2. G53 B5545# 1/2-1/2", "mB1 mA1C1(B1) mC5 mE5E4", "XXB5-A5C5-XXC1-E1E2",
        "XXB5-A5C5-\nXXC1-E1E2", "1. G@b5 Ta5xb5-c5 2.\nG@c1 Te2",
        "startpos moves G12 Bx1113 c1 e1e2", "b5\na5c5\nc1\ne1e2\n",
        "१. b5 a5×c5\u00a0२. c1 e1–e2 ½–½", "\ufeffb5\t a5c5\r\rc1 # so\re1e2"}) {
    EXPECT_THAT(WithoutNotes(Read(text)), ElementsAre("b5 a5c5 c1 e1e2")) << text;
  }
}

TEST(Records, XboardsShortMovesAreCompletedOrRefusedAsAmbiguous) {
  const std::string start =
      "[FEN \"t1t2/5/t1G2/5/4t[GGGGGGGGGGGGGGGGGGG] b - - 0 1\"]\n\n{--------------\n. t "
      ".\n--------------}\n1... ";
  const auto move_of = [&](const char* text) { return Read(start + text).front(); };
  EXPECT_THAT(move_of("Tcb5"), testing::EndsWith(";c5b5"));
  EXPECT_THAT(move_of("T3a4"), testing::EndsWith(";a3a4"));
  EXPECT_THAT(move_of("Ta5b4"), testing::EndsWith(";a5b4"));
  EXPECT_THAT(move_of("Tab4"), StartsWith("f:6: Tab4: it could be any of a3b4 a5b4"));
  EXPECT_THAT(move_of("Gc4"), HasSubstr("it is the tigers' turn"));
}

TEST(Records, RoundTripsLoseNoMove) {
  Random random(4);
  std::vector<std::string> expected;
  std::array<std::string, 3> files;
  for (int i = 0; i < 12; ++i) {
    const Game whole = RandomGame(random);
    const std::size_t first = i % 2 == 0 ? 0 : random.Below(whole.moves().size());
    const std::size_t count = i % 3 == 0
                                  ? whole.moves().size() - first
                                  : std::min<std::size_t>(i % 4, whole.moves().size() - first);
    Game game(whole.positions()[first]);
    for (const Move move : whole.moves().subspan(first, count)) game.Play(move);
    expected.push_back(Brief(game));
    const GameRecord record = {game};
    files[0] += FormatPgn(record);
    files[1] += obx::FormatGame(game) + "\n";
    files[2] += pypi::FormatGame(game, record.Result()) + "\n";
  }
  for (const std::string& file : files) {
    const std::string untidy =
        absl::AsciiStrToUpper(absl::StrReplaceAll(file, {{"\n", " \r\n\r\n"}, {" ", "\t "}}));
    EXPECT_EQ(WithoutNotes(Read(file)), expected);
    EXPECT_EQ(WithoutNotes(Read(untidy)), expected);
  }
}

TEST(Records, ReadsThePositionsInItsOwnOutput) {
  const std::string fen = "T1TG1/T2GG/GG3/5/T1G2 t 12 2";
  EXPECT_THAT(Read(R"({"line":1,"fen":")" + fen + "\"}\n{\"error\":\"\"}\nFEN: " + fen +
                   "\n{\"Best\" game} c3"),
              ElementsAre(fen + ";", "f:2: there is no fen, moves or pgn here", fen + ";",
                          StartsWith("note 4"), "c3"));
  EXPECT_THAT(WithoutNotes(Read("name,board\na," + fen)),
              ElementsAre(HasSubstr("a column named fen")));
}

TEST(Records, WarnsWhereAnObxGameIsTooLongAndSplitsIt) {
  Game game(ParseFen("GG1GG/GT1T1/GTGGG/T1GGG/GGGGG g 0 3").value());
  const std::array shuffle = {"b5c5", "a2b2", "c5b5", "b2a2"};
  for (int ply = 0; ply <= 100'000; ++ply) game.Play(ParseMove(shuffle[ply % 4]).value());
  EXPECT_THAT(Read(obx::FormatGame(game)),
              ElementsAre(StartsWith("note 100002: the game is longer"), testing::_, testing::_));
}

TEST(Records, AFaultHasItsLineAndTheRestStillRun) {
  EXPECT_THAT(
      Read("[Event \"a\"]\n\n1. c5 a1b2\n2. c5 b2a1 3. c1\n\n[Event \"b\"]\n1. c1 {open\n\n[Event "
           "\"c\"]\n"
           "[Repetition \"never\"]\n1. c1 *\n1. a3 (1. c5 (1. b2)) a1b2 1-0\nT3T/5/5/5/T3 g 20 "
           "0\nwhat\ne3"),
      ElementsAre("f:4: c5: c5 is occupied (ply 3)", "f:7: a comment starts here and never ends",
                  StartsWith("f:10: Repetition must be draw or forbidden"), "a3 a1b2",
                  StartsWith("f:13: rank 1"), StartsWith("f:14: 'what' is in no"), "e3"));
  EXPECT_THAT(Read("mC1 a1b2"), ElementsAre(HasSubstr("cannot be mixed")));
  EXPECT_THAT(Read("1. G11"), ElementsAre("f:1: G11, here a5: a5 is occupied (ply 1)"));
  EXPECT_THAT(Read("TXXXT/XGXXX/XXXXX/XXXXX/TXXXT t @19 c0 mC3"),
              ElementsAre(HasSubstr("cannot have led"), "T3T/1G3/5/5/T3T t 19 0;"));
}

TEST(Records, WhatMayBeMisreadGetsANote) {
  const auto expect_note = [](const char* text, const char* note) {
    EXPECT_THAT(Read(text), testing::Contains(HasSubstr(note))) << text;
  };
  expect_note("T3T/5/2G2/5/T3T g 19 0\n1. c1 a1b1", "played from the start");
  expect_note("1. c3 a1b1 3. c1 e1d1", "move 3 is out of order");
  expect_note("12. c1 e1d1", "starts at move 12");
  expect_note("c3 a1b1\nc1 b1a1\nc3 a5b5", "start a new game");
  expect_note("1. c3 a1b1; 2. c1 e1d1", "is a comment");
  expect_note("[Result \"1-0\"]\n1. c3 0-1", "the Result tag says 1-0");
  expect_note("TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 # c3 mC3", "must make 20");
  expect_note("fen\tnote\nT3T/5/5/5/T3T g 20 0\t\"\nT3T/5/5/5/T3T t 20 0\t\"\n",
              "f:2: a quoted cell");
  expect_note("id,fen\n%4,bad", "f:2: ");
}

TEST(Records, CommentsAndHeadingsHarmNoGame) {
  EXPECT_THAT(Read("1.\u00a0c3\u00a0a1b1\u00a01.\u00a0c5\u00a0*\u00a0c1"),
              ElementsAre("c3 a1b1", "c5", "c1"));
  EXPECT_THAT(Read("1. c3 a1b1 1-0\n{final}"),
              ElementsAre("c3 a1b1", HasSubstr("belongs to no game")));
  EXPECT_THAT(Read("1. c3 a1b1\n2. c1 ; T3T/5/5/5/T3T g 20 0\n; T3T/5/5/5/T3T t 20 0"),
              ElementsAre("c3 a1b1 c1"));
  EXPECT_THAT(Read("1. c3 a1b1\n\nGame 2\n1. c5"),
              ElementsAre("c3 a1b1", StartsWith("note 3: "), "c5"));
  for (const std::string title : {"[Club games]", "Result: 1-0", "Games of 2024/25/26/27"})
    EXPECT_THAT(Read(title + "\n1. c5"), ElementsAre(HasSubstr("taken for a title"), "c5"));
  EXPECT_THAT(Read(";fen\n# a comment; no row\n#2;startpos moves c5"), ElementsAre("c5"));
}

TEST(Records, TextIsATitleOnlyAboveData) {
  EXPECT_THAT(Read("Club games, 25/12/2026\n\nc5 a1b2"),
              ElementsAre(HasSubstr("taken for a title"), "c5 a1b2"));
  EXPECT_THAT(Read("# nothing\n"), ElementsAre("note 1: there is no game or position"));
  EXPECT_THAT(Read("Club games\n"), ElementsAre(StartsWith("f:1: ")));
  EXPECT_THAT(Read("T3T/5/5/T3T g 20 0\nstartpos"), ElementsAre(HasSubstr("needs 5 ranks"), ""));
}

TEST(Records, BareLinesAreOneGameOrManyByWhichIsLegal) {
  EXPECT_THAT(Read("c5 a1b2 c1\nc5 a1a2\n"), ElementsAre("c5 a1b2 c1", "c5 a1a2"));
  EXPECT_THAT(Read("c5 a1b2\nc1 b2a1\n"), ElementsAre("c5 a1b2 c1 b2a1"));
  EXPECT_THAT(Read("c5 a1b2\nc1 e1e2\n"),
              ElementsAre(HasSubstr("taken to go on"), "c5 a1b2 c1 e1e2"));
  EXPECT_THAT(Read("c5 a1b2\nc1 e1e2\n", Mode::kPositions),
              ElementsAre(HasSubstr("taken to start anew"), "c5 a1b2", "c1 e1e2"));
}

TEST(Records, ASpreadsheetGivesItsFenColumn) {
  for (const std::string separator : {",", ";", "\t"}) {
    const std::string sheet =
        "Name,\"FEN\",Note\n\"a,\"\"b\"\"\",T3T/5/5/5/T3T t 20 0,\"two\nlines\"\n,,\nc,,\n"
        "\"open,startpos\nd,T3T/5/5/5/T3T g 19 1\n";
    EXPECT_THAT(Read(absl::StrReplaceAll(sheet, {{",", separator}})),
                ElementsAre("T3T/5/5/5/T3T t 20 0;", "f:5: there is no fen, moves or pgn here",
                            HasSubstr("f:6: a quoted cell"), "T3T/5/5/5/T3T g 19 1;"));
  }
  EXPECT_EQ(FormatCsvText("=1+1, \"a\""), R"("'=1+1, ""a""")");
}

TEST(Records, AResultTellsThatBlockedGoatsLose) {
  const std::string game = "[FEN \"GGGGG/GGGGG/GGGGG/GGGTT/GGTT1 g 0 0\"]\n";
  EXPECT_EQ(ReadFirst(game + "*").game.Status(), GameStatus::kGoatsBlockedDraw);
  EXPECT_EQ(ReadFirst(game + "0-1").game.Status(), GameStatus::kGoatsBlockedLoss);
  EXPECT_THAT(Read(game + "1-0").front(), HasSubstr("does not fit"));
}

TEST(Records, InputPastALimitIsRefusedAndTheNextRecordRead) {
  const auto repeated = [](const std::string& text, int times) {
    return absl::StrJoin(std::vector(times, text), "\n");
  };
  EXPECT_THAT(Read(std::string(kMaxLineBytes + 1, 'x') + "\nc5"),
              ElementsAre(HasSubstr("longer than 1 MiB"), "c5"));
  EXPECT_THAT(Read("1. c5 {" + repeated(std::string(100'000, 'x'), 42) + "} *\nc5"),
              ElementsAre(HasSubstr("longer than 4 MiB"), "c5"));
  const std::string shuffle =
      absl::StrCat("[FEN \"", kShuffleFen, "\"]\n", repeated(kShuffleCycle, 25'001));
  EXPECT_THAT(Read(shuffle + " *\nc5"), ElementsAre(HasSubstr("longer than 100,000 plies"), "c5"));
}

}  // namespace
}  // namespace baghchal
