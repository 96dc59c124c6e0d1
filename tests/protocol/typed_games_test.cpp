// Games as people type them, and as spreadsheets and scripts save them.
#include <gmock/gmock.h>

#include "absl/strings/str_replace.h"
#include "protocol/formats/notation/move_text.h"
#include "tests/support/games.h"
#include "tests/support/records.h"

namespace baghchal {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr const char* kTypedGame = "c5 a1b2 c3 b2d4 c1";

TEST(TypedGames, EachWayOfTypingTheGameIsRead) {
  for (const char* name :
       {"no-dots.txt", "devanagari-numbers.txt", "spaced-dash.txt", "arrows.txt", "to.txt",
        "labels.txt", "from-space-to.txt", "score-sheet.csv", "words-result.txt", "glyphs.pgn"})
    EXPECT_THAT(Read(Input(name)), ElementsAre(kTypedGame)) << name;
}

TEST(TypedGames, TheWaysMixFreely) {
  Random random(5);
  const auto pick = [&](const std::vector<std::string>& ways) {
    return ways[random.Below(ways.size())];
  };
  for (int i = 0; i < 100; ++i) {
    const Game game = RandomGame(random);
    std::string text;
    for (std::size_t ply = 0; ply < game.moves().size(); ++ply) {
      const Move move = game.moves()[ply];
      if (ply % 2 == 0)
        text += std::to_string(ply / 2 + 1) + pick({".", ". ", " ", ": ", " . ", ") ", ",", "। "});
      text += pick({"", "", ply % 2 == 0 ? "Goat: " : "tigers "});
      if (!move.IsPlacement())
        text +=
            FormatPoint(move.from) + pick({"", "-", " ", " - ", "->", " -> ", " to ", "→", " – "});
      text += FormatPoint(move.to) + pick({"", "!", " ?", " =", " N"}) +
              pick({" ", ", ", "\t", "\r\n", " - "});
    }
    ASSERT_THAT(Read(text), ElementsAre(Brief(game))) << text;
  }
}

TEST(TypedGames, ARefusalGivesTheTrueCause) {
  EXPECT_THAT(Read("1. c5 a2 - b2"), ElementsAre(HasSubstr("no tiger on a2")));
  EXPECT_THAT(Read("1. c5 a1b2\nnow a mistake\n2. c3"),
              ElementsAre(HasSubstr("f:2: 'now' is not")));
  EXPECT_THAT(Read("1. c5 c3 2. c1"), ElementsAre(HasSubstr("only goats are placed")));
  EXPECT_THAT(Read(Input("other-variant.pgn")), ElementsAre(HasSubstr("variant 'aadupuli'")));
  EXPECT_THAT(Read("[Variant \"Bagh Chal\"] c5"), ElementsAre("c5"));
  EXPECT_THAT(Read(Input("numbered-points.txt")),
              ElementsAre(HasSubstr("13 17x9 3. 23' is in no notation that we read. Those are")));
  EXPECT_THAT(Read("1. c5 a1b2\n2. zz yy\n3. c1"),
              ElementsAre(HasSubstr("f:2: 'zz' is not a move")));
}

TEST(TypedGames, AResultMayBeInWords) {
  for (const char* result :
       {"Tigers win", "\n\nTiger wins.", "0 - 1", "goats resign", "2. resigns", "0-1 Black won",
        "Goats resign 0-1", "resigns\n0-1", "0-1 (resigned)", "Tigers win!", "0-1 in 12 moves",
        "\nTigers win on time", "\nResult: 0-1", "\n0:1"}) {
    const std::string text = std::string("1. c5 a1b2 ") + result;
    EXPECT_THAT(Read(text), ElementsAre("c5 a1b2")) << result;
    EXPECT_EQ(ReadFirst(text).Result(), "0-1") << result;
  }
  EXPECT_EQ(ReadFirst("c5 resigns 0-1").Result(), "0-1");
  EXPECT_EQ(ReadFirst("[Result \"Tigers\"] c5 resigns").Result(), "0-1");
  EXPECT_EQ(ReadFirst("[Result \"Jan-00\"] c5").Tag("WrittenResult"), "Jan-00");
  EXPECT_THAT(ReadFirst("c5\nDraw agreed\nc1").annotations[1].comments, ElementsAre("Draw agreed"));
  EXPECT_EQ(ReadFirst("c5 resigns").Result(), "1-0");
  EXPECT_EQ(ReadFirst("c5\nDraw").Result(), "1/2-1/2");
}

TEST(TypedGames, ATitleNamesTheGameBelowIt) {
  const std::string text = Input("title-no-blank.txt");
  EXPECT_THAT(WithoutNotes(Read(text)), ElementsAre(kTypedGame, "a3 a1b2 e3"));
  EXPECT_EQ(ReadFirst(text).Tag("Event"), "Game 1");
  for (const std::string title : {"Draw", "Goats", "=====", "***", "(1) Ram", "2026", "Game 1: c5"})
    EXPECT_EQ(ReadFirst(title + "\n1. c5").Tag("Event"), title);
  EXPECT_THAT(ReadFirst("Club\n[Event \"a\"]\n1. c5").annotations[0].comments, ElementsAre("Club"));
}

TEST(TypedGames, MovesInACommentGetAWarning) {
  for (const std::string& text : {Input("hash-mid.txt"), std::string("c5 a1b2; c3; b2d4"),
                                  std::string("startpos moves c5 a1b2 ; c3")})
    EXPECT_THAT(Read(text), ElementsAre(HasSubstr("the moves in it are not played"), "c5 a1b2"));
}

TEST(TypedGames, AScoreSheetMayHaveAnySeparatorSeveralGamesAndNotes) {
  for (const char* separator : {",", ";", "\t"}) {
    const std::string sheet = absl::StrReplaceAll(
        "Game,No.,Goats,Tigers,Time,Note\n1,1,c5,a1-b2,9,\"a\nb\"\n1,2,c3,,8,\n,,,,,\n2,1,a3,,7,"
        "\n1-0\n",
        {{",", separator}});
    EXPECT_THAT(Read(sheet), ElementsAre("c5 a1b2 c3", "a3"));
    EXPECT_THAT(ReadFirst(sheet).annotations[2].comments, ElementsAre("game: 1, time: 9, a b"));
  }
}

TEST(TypedGames, AHeaderNeverCostsAMove) {
  for (const char* text :
       {"Goats\t\tTigers\nc5\ta1b2\nc3\tb2d4", "Tiger,Goat,Move\na1b2,c5,1.0\nb2d4,c3,2.0",
        "Tigers\tGoats\n1. c5\ta1b2\n2. c3\tb2d4",
        "No\tGoats\t\tTigers\n1.\tc5\t\ta1b2\n2.\tc3\tb2d4",
        "No,Goats,Tigers,No,Goats,Tigers\n1,c5,a1b2,2,c3,b2d4"})
    EXPECT_THAT(Read(text), ElementsAre("c5 a1b2 c3 b2d4")) << text;
  EXPECT_THAT(Read("Openings, moves, results\n1. c5 a1b2 {good, solid}\n2. c3++ b2d4"),
              ElementsAre(HasSubstr("taken for a title"), "c5 a1b2 c3 b2d4"));
  EXPECT_EQ(ReadFirst("White, Black\n[White \"Thapa, Ram\"] c5").Tag("White"), "Thapa, Ram");
}

TEST(TypedGames, MovesBesideAFenAreAGameOnlyForThoseWhoWantGames) {
  for (const char* name : {"fen-and-moves.csv", "fen-and-moves.jsonl"}) {
    EXPECT_THAT(Read(Input(name)), ElementsAre("c5 a1b2 c3 b2d4"));
    EXPECT_THAT(Read(Input(name) + Input(name), RecordReader::Mode::kPositions),
                ElementsAre(HasSubstr("are not played"), "", ""));
  }
  EXPECT_THAT(Read("fen\tmoves\nstartpos\tc5=D c3=T31\nstartpos\tc5 c3 c1"),
              ElementsAre("", HasSubstr("only the fen is read"), ""));
  const GameRecord record = ReadFirst("White,Black,Result,Moves\nराम,Sita,0-1,1. c5 a1b2");
  EXPECT_EQ(record.PlayerOf(kGoats) + record.Result() + Brief(record.game), "राम0-1c5 a1b2");
}

TEST(TypedGames, TheSpacesAroundACellAreNoPartOfIt) {
  EXPECT_EQ(ReadFirst("Moves, White, Black\nc5, Ram Thapa , Sita").PlayerOf(kGoats), "Ram Thapa");
}

TEST(TypedGames, AFieldWhoseNameFitsNoTagBecomesAComment) {
  for (
      const char* text :
      {",ठाउँ,Home town,time (s),moves\n0,पोखरा,Patan,\"9 }\n8\",{first} c5",
       R"json({"ठाउँ":"पोखरा","Home town":"Patan","time (s)":"9 }\n8","moves":"{first} c5"})json"}) {
    GameRecord record = ReadFirst(text);
    EXPECT_EQ(record.Tag("Home_town"), "Patan");
    EXPECT_THAT(record.annotations[0].comments,
                testing::UnorderedElementsAre("ठाउँ: पोखरा", "time (s): 9 } 8", "first"));
  }
}

TEST(TypedGames, PositionsComeInJsonArraysAwkwardRowsAndDots) {
  const std::string last = "T1G1T/3T1/5/5/2G1T t 17 1;";
  const std::string puzzles = Input("puzzles.json");
  for (const std::string& text : {puzzles, absl::StrReplaceAll(puzzles, {{"\n", ""}})})
    EXPECT_THAT(Read(text), ElementsAre("T1TG1/T2GG/GG3/5/T1G2 t 12 2;", last));
  EXPECT_THAT(Read("{\"fen\":1,}\n{\"fen\":\"\n{\"fen\":\"startpos\"}"),
              ElementsAre(HasSubstr("f:1: this is not valid JSON"),
                          HasSubstr("f:2: this is not valid JSON"), ""));
  EXPECT_THAT(Read(Input("dotted-fen.txt")), ElementsAre(last));
  EXPECT_THAT(Read(Input("awkward-rows.csv")), ElementsAre("", "T1G1T/5/5/5/T3T t 19 0;"));
  EXPECT_THAT(Read("name,position\na,startpos"), ElementsAre(""));
}

}  // namespace
}  // namespace baghchal
