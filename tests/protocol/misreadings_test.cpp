// Input that has a wrong reading as well as the right one.
#include <gmock/gmock.h>

#include "absl/strings/str_join.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/records/pgn_writer.h"
#include "protocol/formats/reports/conversion.h"
#include "tests/support/files.h"
#include "tests/support/games.h"
#include "tests/support/records.h"

namespace baghchal {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Remarks, TheFirstResultStandsAndTheRestOfItsLineIsAComment) {
  EXPECT_THAT(Read(Input("remark-after-result.txt")), ElementsAre("c5 a1b2"));
  EXPECT_EQ(Movetext(ReadFirst(Input("remark-after-result.txt"))),
            "1. c5 a1b2 {draw offer refused} 1-0");
  EXPECT_THAT(Read(Input("score-in-remark.txt")),
              ElementsAre(HasSubstr("taken as 0-1"), "c5 a1b2"));
  EXPECT_EQ(Movetext(ReadFirst(Input("score-in-remark.txt"))),
            "1. c5 a1b2 {Tigers win, match score 1-0} 0-1");
  EXPECT_THAT(Read("c5 a1b2 1-0 a very sad end :(\n1. c3"), ElementsAre("c5 a1b2", "c3"));
  EXPECT_THAT(Read("1. c5 1-0 1 January"), ElementsAre("c5"));
  EXPECT_THAT(Read("1. c5 1-0 in 1 move [see notes]"), ElementsAre("c5"));
}

TEST(Remarks, ASecondReadingIsNamed) {
  for (const std::string remark : {"1-0 after c3", "1-0 better was 1. c3", "Goats resign 1-0",
                                   "Tigers win a goat", "draw offered", "draw c4 e5d5"})
    EXPECT_THAT(Read("1. c5 a1b2 " + remark),
                ElementsAre(HasSubstr("the result is taken as"), "c5 a1b2"));
  EXPECT_THAT(Read("Goat: c5 Goat: a1b2"), ElementsAre(HasSubstr("not to move"), "c5 a1b2"));
}

TEST(Remarks, WordsAreNoResultIfTheGameGoesOn) {
  for (const std::string& text :
       {Input("remark-in-game.txt"), std::string("1) c5 a1b2\ndraw offered\n2) c4 e5d5\n1-0")}) {
    EXPECT_THAT(Read(text), ElementsAre(HasSubstr("'draw offered' is kept"), "c5 a1b2 c4 e5d5"));
    EXPECT_EQ(ReadFirst(text).Result(), "1-0");
  }
}

TEST(Remarks, DoubtfulWordsGiveWayToAnyOtherResult) {
  for (const char* text : {"1. c5 Draw, declined\n0-1", "1. c5 draw? No. 0-1",
                           "1. c5 Goats win a point 0-1", "[Result \"0-1\"] 1. c5 draw offered"}) {
    EXPECT_THAT(Read(text), ElementsAre(HasSubstr("taken as 0-1"), "c5")) << text;
    EXPECT_EQ(ReadFirst(text).Result(), "0-1") << text;
  }
}

TEST(Remarks, ACommentDoesNotJoinTwoGamesInSilence) {
  EXPECT_THAT(Read("1. c5 {open 1-0\n[Event \"b\"]\n1. c3 {shut} 0-1"),
              ElementsAre(HasSubstr("never ends"), "c3"));
  EXPECT_THAT(Read("1. c5 1-0\n{on time}\n\n1. c3"),
              ElementsAre("c5", HasSubstr("the game below"), "c3"));
}

TEST(Titles, AMistypedMoveIsNone) {
  EXPECT_THAT(Read(Input("typo-above-game.txt")),
              ElementsAre(StartsWith("f:2: 'b2b33' is not a move"), "c1 e5d4"));
  EXPECT_THAT(Read("1. c5\n\nf6 b2-b\n1. c1"), ElementsAre(StartsWith("f:3: 'f6'"), "c1"));
  EXPECT_THAT(Read("1. c5\nRound2\n1. c1"), ElementsAre("c5", HasSubstr("title"), "c1"));
}

TEST(Cells, ThoseThatDoNotFitTheHeaderAreNamed) {
  EXPECT_THAT(Read(Input("surplus-cells.csv")),
              ElementsAre(StartsWith("f:2: the row has more cells")));
  EXPECT_THAT(Read("fen,note\nstartpos,calm, quiet"), ElementsAre(HasSubstr("'quiet'"), ""));
  EXPECT_THAT(Read("white,moves,note\nSita,c5,,,\nRam,c3"), ElementsAre("c5", "c3"));
  for (const char* text :
       {"moves,moves\nc5,c3", R"({"moves":"c5","moves":"c3"})", R"({"moves":"c5","Moves":"c3"})"})
    EXPECT_THAT(Read(text), ElementsAre(HasSubstr("moves is given twice"))) << text;
  EXPECT_THAT(Read("white,goats,moves\nSita,Ram,c5"),
              ElementsAre(HasSubstr("'Sita', so 'Ram' is kept"), "c5"));
}

TEST(Cells, ThoseBesideAGameOrAPositionAreKept) {
  const GameRecord beside = ReadFirst(Input("beside-pgn.csv"));
  EXPECT_EQ(beside.PlayerOf(kGoats) + beside.PlayerOf(kTigers) + beside.Result(), "SitaRam0-1");
  const GameRecord numbers = ReadFirst(Input("number-fields.jsonl"));
  EXPECT_EQ(numbers.game.rules().move_limit, 4);
  EXPECT_EQ(numbers.Tag("Round"), "3");
  EXPECT_EQ(ReadFirst("theme,fen\nfork,startpos").Tag("Theme"), "fork");
  const GameRecord both =
      ReadFirst(R"({"white":"a","black":"b","pgn":"[White \"?\"] [Black \"c\"] c5"})");
  EXPECT_EQ(both.PlayerOf(kGoats) + both.PlayerOf(kTigers) + Movetext(both),
            "ac{Black: b} 1. c5 *");
  EXPECT_THAT(Read("fen,pgn\nT1G1T/5/5/5/T3T t 19 0,c5\nT1G1T/5/5/5/T3T t 19 0,a1b2"),
              ElementsAre("c5", "T1G1T/5/5/5/T3T t 19 0;a1b2"));
}

TEST(Cells, AScoreSheetsNotesMayHoldBrackets) {
  EXPECT_THAT(Read(Input("bracket-in-note.csv")), ElementsAre("c5 a1b2 c4 e5d5 c1 d5e5"));
  EXPECT_EQ(Movetext(ReadFirst(Input("bracket-in-note.csv"))),
            "1. c5 a1b2 {ok} 2. c4 e5d5 {see [1]} 3. c1 d5e5 ; a {big} risk *");
}

TEST(Cells, AScoreSheetsColumnSaysWhatItsCellMeans) {
  const auto movetext = [](const std::string& text) { return Movetext(ReadFirst(text)); };
  EXPECT_EQ(movetext("Goats,Tigers,Result\nc5,a1b2,Goats"), "1. c5 a1b2 1-0");
  EXPECT_EQ(movetext("Goats,Tigers\nc5,a1b2\n,resigned"), "1. c5 a1b2 {tigers resigned} 1-0");
  EXPECT_EQ(movetext("Goats,Tigers,Note\nc5,a1b2,risky, Tigers lose"),
            "1. c5 a1b2 {risky, Tigers lose} *");
  EXPECT_EQ(movetext(",Move,Goats,Tigers\n0,1,c5,a1b2"), "1. c5 a1b2 {row: 0} *");
  EXPECT_THAT(Read("Goats,Tigers\nc5,a1b2\nGoats,Tigers\nc1,e1e2"),
              ElementsAre("c5 a1b2", "c1 e1e2"));
  EXPECT_THAT(Read("No,Goats,Tigers\n1,c5,a1b2\nNo,Goats,Tigers\n2,c1,e1e2"),
              ElementsAre("c5 a1b2 c1 e1e2"));
}

TEST(Tags, AnyNameAndAnUnescapedPathAreRead) {
  const std::array<std::array<std::string, 3>, 3> cases = {
      {{"tag-name-digit.pgn", "2ndArbiter", "C"},
       {"tag-name-dash.pgn", "Time-Left", "5"},
       {"tag-backslash.pgn", "Site", R"(D:\games\)"}}};
  for (const auto& [file, name, value] : cases) {
    EXPECT_THAT(Read(Input(file)), ElementsAre("c5 a1b2"));
    const GameRecord record = ReadFirst(FormatPgn(ReadFirst(Input(file))));
    EXPECT_EQ(record.PlayerOf(kGoats) + record.Tag(name) + record.PlayerOf(kTigers),
              "A" + value + "B");
  }
  const GameRecord record = ReadFirst(R"([Site "D:\"] [White Elo "9"] [ठाउँ "पोखरा"] c5)");
  EXPECT_EQ(record.Tag("Site") + record.Tag("White_Elo") + Movetext(record),
            "D:\\9{ठाउँ: पोखरा} 1. c5 *");
}

TEST(Tags, AGameMayBeNothingElse) {
  EXPECT_THAT(Read(Input("fen-only-games.pgn")),
              ElementsAre("T3T/5/2G2/5/T3T t 19 0;", "T1G1T/5/5/5/T3T t 19 0;"));
}

TEST(Counters, MoveNumbersAreKeptInEveryNotationThatHasThem) {
  const GameRecord record = ReadFirst(Input("numbered-from-12.pgn"));
  for (const char* notation : {"pgn", "xboard", "obx"})
    EXPECT_EQ(Movetext(ReadFirst(FormatRecord(record, notation))), "12... a1b1 13. c5 *")
        << notation;
  const std::string fen = "t3t/5/5/5/t3t[GGGGGGGGGGGGGGGGGGGG] w - - 0 7";
  EXPECT_EQ(Movetext(ReadFirst(fen + " moves c5")), "7. c5 *");
  EXPECT_THAT(FormatRecord(ReadFirst(FormatPgn(ReadFirst(fen))), "xboard"), HasSubstr(fen));
  EXPECT_THAT(Read(fen + " bm c3"), ElementsAre(HasSubstr("'bm c3' is not understood"), ""));
}

TEST(Counters, TheQuietPliesOfAnXboardFenCountTowardsTheMoveLimit) {
  const std::string start =
      "[MoveLimit \"10\"] [FEN \"GGGGG/GGGGG/G1GGG/GG3/tttt1[-] w - - 8 30\"] ";
  EXPECT_FALSE(ReadFirst(start + "c3c2").game.IsOver());
  Game game = ReadFirst(FormatPgn(ReadFirst(start + "c3c2 d1e1"))).game;
  EXPECT_EQ(game.Status(), GameStatus::kMoveLimit);
  EXPECT_EQ(game.RepeatablePositions().size(), 3);
  game.UndoTo(1);
  game.Play(ParseLegalMove(game, "b1b3")
                .value());  // Undoing a capture has to count the quiet plies again.
  game.Undo();
  EXPECT_EQ(game.quiet_plies(), 9);
}

TEST(Remarks, TheLinesOfAnObxGameKeepTheirComments) {
  EXPECT_EQ(Movetext(ReadFirst("TXXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0 - ; first\n# skipped\n"
                               "TXGXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0 mC1 #g1 ; second")),
            "{first} 1. c5 {second} *");
}

TEST(Conversion, OneWarningSaysWhatTheNotationCannotHold) {
  const GameRecord record = ReadFirst(Input("rules-and-comment.pgn"));
  for (const char* notation : {"obx", "pypi", "fen"}) {
    EXPECT_THAT(MessageOf(WhatIsLost(record, notation)),
                testing::EndsWith("left out: the move limit, the result 1/2-1/2, the comments"));
    EXPECT_TRUE(WhatIsLost(ReadFirst(FormatPgn(ReadFirst("c5 a1b2"))), notation).ok());
  }
  EXPECT_TRUE(WhatIsLost(record, "xboard").ok());
  const GameRecord named = ReadFirst("[White \"Sita\"] c5! (c3) 1-0");
  EXPECT_THAT(MessageOf(WhatIsLost(named, "pypi")),
              testing::EndsWith(": the marks, the variations, the tags"));
}

TEST(Encoding, ALineThatIsNotUtf8SpoilsOnlyItsOwnRecord) {
  const auto fault_at = [](const char* line) {
    return testing::AllOf(StartsWith(line),
                          testing::EndsWith("is not UTF-8; save the file as UTF-8"));
  };
  EXPECT_THAT(Read(Input("bad-byte.pgn") + "1. c3"), ElementsAre(fault_at("f:1: '\\x"), "c3"));
  for (const char* text :
       {"note,moves\n\xe9,c5\n,c3", "{\n \"moves\": \"\xe9\"\n}\n{\"moves\":\"c3\"}",
        "No,Goats,Tigers,Note\n1,c5,,\xe9\n1,c3,,", "\nRen\xe9\n1. c3"})
    EXPECT_THAT(Read(text), ElementsAre(fault_at("f:2: "), "c3")) << text;
}

TEST(Encoding, Utf16AndBinaryFilesGetOneMessage) {
  using namespace std::string_literals;
  for (const std::string& bytes : {"\xff\xfe"
                                   "c\0"
                                   "5\0\n\0c\0"
                                   "3\0\n\0"s,
                                   "\0c\0"
                                   "5\0\n\0\n"s,
                                   "PK\3\4\0\0\n\n\xff"s})
    EXPECT_THAT(
        Read(bytes),
        ElementsAre(
            "f:1: this is not UTF-8 text, so the rest is not read; save the file as UTF-8"));
}

TEST(LongLines, MayHoldAnyNumberOfGames) {
  const std::string note(300, 'x');
  for (const std::string& game :
       {"1. c5 {" + note + "} a1b2 ", "c5 {" + note + "} a1b2 * ",
        "[Note \"" + note + "\"] c5 a1b2 1-0 ", R"({"moves":"c5 a1b2","note":")" + note + "\"},"}) {
    const std::size_t count = 2 * kMaxLineBytes / game.size();
    EXPECT_EQ(Read(absl::StrJoin(std::vector(count, game), "")),
              std::vector<std::string>(count, "c5 a1b2"));
  }
}

TEST(LongLines, ACommentThatIsCutOffSwallowsNoGame) {
  EXPECT_THAT(Read("1. c5 {" + std::string(kMaxLineBytes, 'x') + "} *\n1. c3 *"),
              ElementsAre(HasSubstr("longer than 1 MiB"), "c3"));
}

TEST(Json, OnlyWhatIsUnderstoodIsTakenForMovesOrForOurReview) {
  EXPECT_THAT(Read(R"({"moves":[{"to":"c3"}]})"), ElementsAre(HasSubstr("is not a move")));
  const GameRecord record = ReadFirst(R"({"pgn":"c5","summary":"Final","tags":{"White":"Ram"}})");
  EXPECT_EQ(record.Tag("Summary") + record.PlayerOf(kGoats), "FinalRam");
}

TEST(Json, AnInvalidObjectIsSkippedWithItsLines) {
  EXPECT_THAT(Read("[\n {\n  \"a\": 1 2,\n  \"b\": {\n  }\n },\n {\"moves\": \"c5\"}\n]"),
              ElementsAre(testing::AllOf(StartsWith("f:2: "), testing::EndsWith("line 6")), "c5"));
  EXPECT_THAT(Read(R"({"a":")" + std::string(kMaxLineBytes, 'x') + "\"}\nc5"),
              ElementsAre("f:1: this JSON object is longer than 1 MiB", "c5"));
}

}  // namespace
}  // namespace baghchal
