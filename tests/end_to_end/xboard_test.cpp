// XBoard's dialogues. tests/outside/xboard_match.sh runs the real XBoard.
#include <gmock/gmock.h>

#include "absl/strings/str_cat.h"
#include "engine/rules/position.h"
#include "protocol/xboard/time_control.h"
#include "tests/support/programs.h"
#include "tests/support/regex.h"

namespace baghchal {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string kLastGoat = "setboard t3t/5/5/1G3/t3t[GGGGGGGGGGGGGGG] b - - 0 1\n";

Lines Answers(const std::string& commands) { return Transcript("xboard\n" + commands); }

TEST(XBoard, AnnouncesItsFeaturesAndTheBoard) {
  const Lines lines = Answers("protover 2\nnew\nvariant baghchal\nping 1\n");
  EXPECT_THAT(lines[0], HasSubstr(R"(variants="baghchal,5x5+1_fairy")"));
  EXPECT_THAT(
      lines,
      Contains(R"(feature option="Level -combo *max /// hard /// medium /// easy /// 1 /// 2 /// 3)"
               R"( /// 4 /// 5 /// 6 /// 7 /// 8 /// 9 /// 10")"));
  EXPECT_THAT(
      Lines(lines.end() - 5, lines.end()),
      ElementsAre("feature done=1",
                  "setup (.GT....gt...) 5x5+1_fairy t3t/5/5/5/t3t[GGGGGGGGGGGGGGGGGGGG] w 0 1",
                  "piece G& K", "piece T& mKcafmK", "pong 1"));
}

TEST(XBoard, AnswersAMoveBeforeAPing) {
  EXPECT_THAT(Answers("new\nlevel 40 0:30 0\ntime 100\notim 100\nusermove G@c3\nping 7\n"),
              ElementsAre(MatchesRegex("move [a-e][1-5][a-e][1-5]"), "pong 7"));
  EXPECT_THAT(Answers("new\nsd 2\ngo\n"), ElementsAre(StartsWith("move G@")));
}

TEST(XBoard, JumpsInTwoLegsAndStatesTheResult) {
  EXPECT_THAT(Answers("new\nforce\n" + kLastGoat + "sd 3\ngo\n"),
              ElementsAre("move a1b2,", "move b2c3", StartsWith("0-1 {The tigers win")));
  EXPECT_THAT(Answers("new\nforce\n" + kLastGoat + "playother\nusermove a1b2,b2c3\n"),
              ElementsAre(StartsWith("0-1 {")));
}

TEST(XBoard, MarksTheLegalPoints) {
  EXPECT_THAT(
      Answers(
          "new\nforce\nlift g1\nput b2\nusermove G@b2\nlift a1\nput b2\nlift b2\nhover c3\nput c3\n"
          "usermove a1b2,b2c3\nlift c3\n"),
      ElementsAre("highlight 1YYY1/YYYYY/YYYYY/YYYYY/1YYY1", "highlight 5/5/5/YC3/1Y3",
                  "highlight 5/5/2R2/5/5", "highlight 5/5/5/5/5"));
}

TEST(XBoard, RefusesWithTheCause) {
  EXPECT_THAT(
      Answers("new\nforce\nusermove G@a1\nundo\nflibber\noption Level=brutal\noption Traps=0\n"
              "setboard t4/5/5/5/t3t[GGGGGGGGGGGGGGGGGGGG] w\nusermove G@c3\ngo\n"),
      ElementsAre(StartsWith("Illegal move (G@a1: a1 is occupied"),
                  StartsWith("Error (there is no move"), "Error (unknown command): flibber",
                  MatchesRegex("tellusererror .*'brutal'"),
                  MatchesRegex("Error .*: option Level=brutal"), HasSubstr("4 tigers"),
                  StartsWith("Illegal move"), StartsWith("Error (")));
}

TEST(XBoard, NeverAnswersForThePositionBeforeARefusedOne) {
  for (const std::string& refused :
       Lines{"setboard 5/5 w", "setboard " + std::string(2 << 20, 'x'), "edit\n#\n."}) {
    const Lines lines = Answers(
        absl::StrCat("new\nforce\nsd 1\n", refused, "\nlift g1\nhint\ngo\n", kLastGoat, "go\n"));
    EXPECT_THAT(Starting(lines, "move"), ElementsAre("move a1b2,", "move b2c3"));
    EXPECT_THAT(lines, testing::Each(testing::Not(MatchesRegex("(highlight|Hint).*"))));
  }
}

TEST(XBoard, TakesBackMoves) {
  EXPECT_THAT(
      Answers("new\nforce\nusermove G@c3\nusermove a1a2\nusermove G@c4\nremove\nundo\nlift g1\n"),
      ElementsAre("highlight 1YYY1/YYYYY/YYYYY/YYYYY/1YYY1"));
}

TEST(XBoard, ForceDropsAMoveAndAQuestionMarkHurriesIt) {
  EXPECT_THAT(Answers("new\nst 1000\ngo\nforce\nping 1\n"), ElementsAre("pong 1"));
  EXPECT_THAT(Answers("new\nst 1000\ngo\n?\n"), ElementsAre(StartsWith("move ")));
}

TEST(XBoard, StillListensAfterACommandThatMustWait) {
  for (const std::string waiting : {"option Traps=0", "memory 2", "level 40 5 0", "flibber"}) {
    const std::string start = "new\nst 100000\ngo\n" + waiting;
    EXPECT_THAT(Answers(start + "\n?\n"), Contains(StartsWith("move ")));
    EXPECT_THAT(Starting(Answers(start + "\nforce\n"), "move"), testing::IsEmpty());
  }
}

TEST(XBoard, ACommandSentAheadIsForItsOwnTurn) {
  EXPECT_THAT(Answers("new\nsd 10\ngo\ngo\nst 100000\nsd 100\ngo\nforce\n"),
              ElementsAre(StartsWith("move G@"), StartsWith("move ")));
}

TEST(XBoard, AnalysesAtFullStrengthWhateverTheLevel) {
  EXPECT_THAT(EngineDialogue().Ask("xboard\noption Level=easy\nanalyze", "9 "), HasSubstr("G@"));
}

TEST(XBoard, CountsASessionFromItsLevelCommandAndStaysWithinSt) {
  using namespace std::chrono_literals;
  xboard::TimeControl control = {.remaining = 1h};
  ASSERT_TRUE(control.SetLevel(SplitWords("40 25+5 0"), 51).ok());
  EXPECT_EQ(control.LimitsAfter(51, 0ms).clock->remaining[kGoats], 25min);
  for (const auto& [plies, moves_to_go] : {std::pair(51, 40), {52, 40}, {129, 1}, {131, 40}})
    EXPECT_EQ(control.LimitsAfter(plies, 0ms).clock->moves_to_go, moves_to_go);
  ASSERT_TRUE(control.SetLevel(SplitWords("0 90 0"), 0).ok());
  EXPECT_EQ(control.LimitsAfter(0, 0ms).clock->remaining[kGoats], 25min);
  EXPECT_FALSE(control.SetLevel(SplitWords("40 soon 0"), 0).ok());
  ASSERT_TRUE(control.SetMoveTime("2").ok());
  EXPECT_EQ(control.LimitsAfter(0, 30ms).move_time, 1770ms);
}

TEST(XBoard, AnalysisFollowsThePositionAndNeverMoves) {
  EngineDialogue engine;
  EXPECT_THAT(engine.Ask("xboard\nnew\nforce\nanalyze", "3 "),
              MatchesRegex("3 -?[0-9]+ [0-9]+ [0-9]+ G@.*"));
  engine.Ask(".\n" + kLastGoat, "1 100001 ");
  engine.Send("exit");
  EXPECT_THAT(Starting(engine.Finish(), "move"), testing::IsEmpty());
}

}  // namespace
}  // namespace baghchal
