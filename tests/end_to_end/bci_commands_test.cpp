// What each BCI command answers.
#include <gmock/gmock.h>

#include <array>

#include "absl/strings/str_cat.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/notation/move_text.h"
#include "tests/support/games.h"
#include "tests/support/programs.h"
#include "tests/support/regex.h"

namespace baghchal {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Bci, IntroducesItselfAndItsOptions) {
  const Lines lines = Transcript("bci\n");
  EXPECT_THAT(lines[0], StartsWith("id name baghchal "));
  EXPECT_THAT(lines[1], StartsWith("id author "));
  EXPECT_THAT(lines, Contains(StartsWith("option name Hash type spin default 16 min 1 ")));
  EXPECT_THAT(lines,
              Contains("option name BlockedGoats type combo default draw var draw var loss"));
  EXPECT_THAT(lines, Contains("option name Ponder type check default false"));
  EXPECT_THAT(lines, Contains("option name Clear Hash type button"));
  EXPECT_EQ(lines.back(), "bciok");
}

TEST(Bci, InfoLinesHaveTheirFieldsInOrderAndEndWithTheBestMove) {
  const Lines lines = Transcript("setoption name multipv value 3\ngo nodes 50000\n");
  for (const std::string& line : Starting(lines, "info depth")) {
    EXPECT_THAT(line,
                MatchesRegex("info depth [0-9]+ seldepth [0-9]+ multipv [1-3] score cp -?[0-9]+"
                             "( lowerbound)? nodes [0-9]+ nps [0-9]+ hashfull [0-9]+ tbhits 0 "
                             "time [0-9]+ pv( [a-e1-5]+)+"));
  }
  const std::string& last_best = lines[lines.size() - 4];
  EXPECT_EQ(Field(last_best, "multipv"), "1");
  EXPECT_EQ(Field(lines.back(), "bestmove"), Field(last_best, "pv"));
}

TEST(Bci, CountsAMateInTheWinnersMoves) {
  const std::string position = "position fen T1TG1/T2GG/GG3/5/T1G2 t 12 2";
  EXPECT_THAT(Transcript(position + "\ngo mate 4\n"),
              Contains(HasSubstr("score mate 4 proven win")));
  EXPECT_THAT(Transcript(position + " moves a4a2\ngo depth 12\n"),
              Contains(HasSubstr("score mate -3 proven loss")));
}

TEST(Bci, AFinishedGameHasNoMove) {
  EXPECT_THAT(
      Transcript("position fen T3T/5/5/5/T3T g 15 5\ngo depth 3\n"),
      ElementsAre(MatchesRegex("info depth 0 .*score mate 0 .*time [0-9]+"), "bestmove none"));
  EXPECT_THAT(Transcript("position fen 1TGGG/TTGGG/TGGGG/GGGGG/GGGGG g 0 0\ngo depth 3\n"),
              ElementsAre(ContainsRegex("info depth 0 .*score cp 0 "), "bestmove none"));
}

TEST(Bci, ARuleBindsThePositionAlreadySet) {
  EXPECT_THAT(Transcript("position fen 1TGGG/TTGGG/TGGGG/GGGGG/GGGGG g 0 0\nquery status\n"
                         "setoption name BlockedGoats value loss\nquery status\nquery moves\n"),
              ElementsAre("response draw blocked", "response tigers blocked", "response"));
}

// The engine skips the moves that it has already read, which must make no difference.
TEST(Bci, APositionDoesNotDependOnTheOneBefore) {
  const std::string start = "position startpos moves c3";
  const std::string repeating =
      std::string("position fen ") + kShuffleFen + " moves b5c5 a2b2 c5b5 b2a2";
  const std::string forbid = "setoption name Repetition value forbidden\n";
  for (const auto& [before, between, after] : std::vector<std::array<std::string, 3>>{
           {start, "", start},
           {start, "", start + " a1a2 b3"},
           {start + " a1a2", "", start},
           {start, "", "position startpos moves c5 a1a2"},
           {start, "", start + " a1a2 a2"},
           {start, "", start + " mA1A2"},
           {start + " *", "", start + " * a1a2"},
           {"position startpos moves mC3", "", "position startpos moves mC3 a1a2"},
           {"position startpos", "", "position startpos c3"},
           {start, "moves a1a2\n", start + " b3"},
           {repeating, forbid, repeating}}) {
    const std::string rest = between + after + "\nquery fen\n";
    EXPECT_EQ(Transcript(absl::StrCat(before, "\n", rest)).back(), Transcript(rest).back())
        << after;
  }
}

TEST(Bci, ANewGameForgetsWhatWasLearned) {
  EngineDialogue engine;
  const auto nodes_after = [&](const std::string& command) {
    return Field(engine.Ask(command + "\ngo depth 9", "info depth 9 "), "nodes");
  };
  const std::string first = nodes_after("");
  EXPECT_NE(nodes_after(""), first);
  EXPECT_EQ(nodes_after("bcinewgame"), first);
  EXPECT_EQ(nodes_after("setoption name clear hash"), first);
}

TEST(Bci, PerftCountsByMoveAndCanBeStopped) {
  const Lines lines = Transcript("go perft 3\n");
  EXPECT_EQ(lines.size(), 22);
  EXPECT_THAT(lines, Contains("c3: 240"));
  EXPECT_EQ(lines.back(), "nodes 5052");
  EXPECT_THAT(Transcript("go perft 20\nstop\n"), ElementsAre(StartsWith("info string error: ")));
}

TEST(Bci, HasCommandsForPeople) {
  const Lines lines = Transcript("position startpos moves c3\nd\neval\nhelp\n");
  EXPECT_THAT(lines, Contains(StartsWith("3  . - . - G - . - .")));
  EXPECT_THAT(lines, Contains(StartsWith("Static evaluation: cp ")));
  EXPECT_THAT(lines, Contains(HasSubstr("setoption name")));
}

TEST(Bci, PlaysAWholeGame) {
  EngineDialogue engine({"--threads", "2", "--move-limit", "30"});
  Game game(Position(), {.move_limit = 30});
  while (true) {
    engine.Send("position startpos moves " + FormatMoves(game.moves()));
    ASSERT_EQ(engine.Ask("query status", "response"), "response " + FormatStatus(game.Status()));
    const std::string move = Field(engine.Ask("go gtime 100 ttime 100", "bestmove"), "bestmove");
    ASSERT_EQ(move == "none", game.IsOver());
    if (game.IsOver()) break;
    game.Play(ParseLegalMove(game, move).value());
  }
}

TEST(Bci, TakesTheBuiltInWeightsByTheirNameInQuotes) {
  EXPECT_THAT(Transcript("setoption name EvalFile value \"builtin\"\nisready\n"),
              testing::ElementsAre("readyok"));
}

}  // namespace
}  // namespace baghchal
