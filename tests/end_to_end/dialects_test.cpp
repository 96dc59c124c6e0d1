// What Cute Games (UGI) and fastchess (UCI) send, and what they need to hear.
#include <gmock/gmock.h>

#include "absl/strings/str_cat.h"
#include "protocol/formats/text/words.h"
#include "tests/support/programs.h"
#include "tests/support/regex.h"

namespace baghchal {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Ugi, PlaysAGameAsCuteGamesDoes) {
  EngineDialogue engine;
  EXPECT_EQ(engine.Ask("ugi", "ugiok"), "ugiok");
  engine.Ask("setoption name MoveLimit value 20\nisready", "readyok");
  engine.Send("uginewgame");
  std::string position = "position startpos";
  for (int ply = 0; engine.Ask(position + "\nquery gameover", "response") == "response false";
       ++ply) {
    EXPECT_EQ(engine.Ask("query p1turn", "response"),
              ply % 2 == 0 ? "response true" : "response false");
    EXPECT_EQ(engine.Ask("query result", "response"), "response none");
    const std::string answer = engine.Ask("go p1time 50 p2time 50 p1inc 1 p2inc 1", "bestmove");
    ASSERT_THAT(answer, MatchesRegex("bestmove [a-e1-5]+"));
    position += (ply == 0 ? " moves " : " ") + Field(answer, "bestmove");
  }
  EXPECT_THAT(engine.Ask("query result", "response"), MatchesRegex("response (p1win|p2win|draw)"));
}

TEST(Ugi, TakesMovesOneAtATimeAndCountsMatesInPlies) {
  const Lines lines = Transcript(
      "ugi\nposition fen T1TG1/T2GG/GG3/5/T1G2 t 12 2\nmoves a4a2\nquery p1turn\ngo depth 12\n"
      "position fen T3T/5/5/5/T3T g 15 5\nquery result\nmoves c3\nquery result\n");
  EXPECT_THAT(lines, Contains(HasSubstr("score mate -6 ")));
  EXPECT_THAT(Starting(lines, "response"),
              ElementsAre("response true", "response p2win", "response error"));
}

TEST(Dialects, SkipUnknownWordsInGoAndTakeADepthOfZero) {
  for (const std::string greeting : {"uci", "ugi"}) {
    for (const char* words :
         {"sideways 3 depth 1", "depth 0", "nodes 0", "searchmoves c3 x depth 1"}) {
      const Lines lines = Transcript(greeting + "\ngo " + words + "\n");
      EXPECT_THAT(Starting(lines, "info"), ElementsAre(StartsWith("info depth 1 "))) << words;
      EXPECT_THAT(lines.back(), MatchesRegex("bestmove [a-e][1-5].*"));
    }
  }
}

TEST(Uci, AnEmptyPathIsNoFileName) {
  const Lines lines = Transcript(
      "uci\nsetoption name Tables value <empty>\nsetoption name EvalFile value <empty>\ngo depth "
      "1\n");
  EXPECT_THAT(Starting(lines, "info"), ElementsAre(StartsWith("info depth 1 ")));
}

TEST(Uci, PassesTheComplianceDialogueOfFastchess) {
  EngineDialogue engine;
  engine.Send("uci");
  const Lines greeting = engine.ReadUntil("uciok");
  EXPECT_THAT(greeting, Contains(StartsWith("id name ")));
  EXPECT_THAT(greeting, Contains(StartsWith("id author ")));
  for (const char* commands :
       {"ucinewgame\nposition startpos\nisready\ngo wtime 100",
        "position fen rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\ngo btime 100",
        "go wtime 100 winc 100 btime 100 binc 100",
        "ucinewgame\nposition startpos moves e2e4 e7e5\ngo wtime 100 btime 100"}) {
    engine.Send(commands);
    const Lines lines = engine.ReadUntil("bestmove ");
    EXPECT_THAT(lines[lines.size() - 2], MatchesRegex("info .* score cp -?[0-9]+ .*"));
  }
}

TEST(Dialects, NeverAnswerForThePositionBeforeARefusedOne) {
  for (const std::string greeting : {"bci", "uci", "ugi"}) {
    for (const std::string& refused : Lines{"position startpos moves c3 a1c3", "position fen 5/5",
                                            "moves c3", "position " + std::string(2 << 20, 'x')}) {
      SCOPED_TRACE(greeting + " " + refused.substr(0, 40));
      const Lines lines = Transcript(absl::StrCat(
          greeting, "\nposition startpos moves c3\n", refused, "\ngo depth 1\n", greeting,
          "newgame\ngo depth 1\nquery fen\nposition startpos\ngo depth 1\n"));
      EXPECT_THAT(Starting(lines, "bestmove"), ElementsAre("bestmove none", "bestmove none",
                                                           MatchesRegex("bestmove [a-e][1-5]")));
      EXPECT_THAT(Starting(lines, "response"), ElementsAre("response error"));
      EXPECT_EQ(
          Starting(lines, "info depth 0 "),
          Lines(greeting == "uci" ? 2 : 0, "info depth 0 score cp -32000 lowerbound nodes 0"));
    }
  }
}

}  // namespace
}  // namespace baghchal
