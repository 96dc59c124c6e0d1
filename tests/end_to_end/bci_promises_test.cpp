// The promises of docs/protocol.md, in order. The last one, on memory, is in engine_test.cpp.
#include <gmock/gmock.h>

#include <thread>

#include "protocol/formats/text/words.h"
#include "tests/support/files.h"
#include "tests/support/programs.h"
#include "tests/support/regex.h"
#include "tests/support/system.h"

namespace baghchal {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;
using testing::StartsWith;

auto IsError(const std::string& word) {
  return AllOf(StartsWith("info string error: "), HasSubstr(word));
}
auto IsMove() { return MatchesRegex("bestmove [a-e][1-5].*"); }

Lines WithoutInfo(Lines lines) {
  std::erase_if(lines, [](const std::string& line) { return line.starts_with("info "); });
  return lines;
}

TEST(Promise1, ABadCommandGetsOneErrorThatNamesTheWord) {
  for (const auto& [command, word] : std::vector<std::pair<std::string, std::string>>{
           {"flibber", "flibber"},
           {"setoption name Colour value red", "Colour"},
           {"setoption name Threads value 0", "'0'"},
           {"setoption name Level value brutal", "brutal"},
           {"setoption name Hash", "Hash"},
           {"setoption name Hash value 30000000", "available"},
           {"position sideways", "sideways"},
           {"position startpos moves c5 a1c3", "a1c3: no goat on b2 to jump"}}) {
    EXPECT_THAT(Transcript(command + "\nisready\n"), ElementsAre(IsError(word), "readyok"));
  }
}

TEST(Promise1, ARefusedGoStillAnswers) {
  for (const std::string words : {"depth x", "depth", "nodes -1", "sideways", "searchmoves a1"}) {
    EXPECT_THAT(Transcript("go " + words + "\n"),
                ElementsAre(IsError(SplitWords(words).back()), "bestmove none"));
  }
}

TEST(Promise1, NothingAnswersForTheWrongPosition) {
  EXPECT_THAT(Transcript("position startpos moves c3 c3\ngo depth 1\nquery fen\nd\n"
                         "position startpos\nquery fen\n"),
              ElementsAre(IsError("c3"), IsError("refused"), "bestmove none", IsError("refused"),
                          "response error", IsError("refused"), "response T3T/5/5/5/T3T g 20 0"));
}

TEST(Promise2, CommandsWaitForAFiniteSearchInOrder) {
  const Lines lines = Transcript("go depth 11\nposition startpos moves c3\nisready\nquery fen\n");
  EXPECT_THAT(lines, Contains(StartsWith("info depth 11 ")));
  EXPECT_THAT(WithoutInfo(lines),
              ElementsAre(IsMove(), "readyok", "response T3T/5/2G2/5/T3T t 19 0"));
}

TEST(Promise2, QuestionsOvertakeARunningSearch) {
  for (const char* go : {"go depth 100", "go infinite"}) {
    EngineDialogue engine;
    engine.Send(std::string(go) + "\nquery status\nd\nhelp\nisready");
    const Lines lines = engine.ReadUntil("readyok");
    EXPECT_THAT(lines, Contains("response ongoing"));
    EXPECT_THAT(Starting(lines, "bestmove"), IsEmpty());
    EXPECT_THAT(engine.Ask("stop", "bestmove"), IsMove());
  }
}

TEST(Promise2, AnyOtherCommandEndsAnOpenEndedSearch) {
  for (const std::string go : {"go", "go infinite", "go ponder movetime 100000000"}) {
    EngineDialogue engine;
    engine.Send(go + "\nsetoption name Hash value 2\nisready");
    EXPECT_THAT(WithoutInfo(engine.ReadUntil("readyok")), ElementsAre(IsMove(), "readyok"));
  }
}

TEST(Promise2, StopEndsEveryEarlierGoAndNoLaterOne) {
  const Lines lines = Transcript("go depth 100\ngo depth 100\nstop\nbcinewgame\ngo depth 10\n");
  EXPECT_THAT(WithoutInfo(lines), ElementsAre(IsMove(), IsMove(), IsMove()));
  EXPECT_THAT(lines[lines.size() - 2], StartsWith("info depth 10 "));
}

TEST(Promise2, APonderHitMakesTheLatestSearchFinite) {
  const Lines lines = Transcript("go depth 8\ngo ponder depth 12\nponderhit\nbcinewgame\n");
  EXPECT_THAT(lines[lines.size() - 2], StartsWith("info depth 12 "));
}

TEST(Promise3, TheEndOfInputLetsFiniteWorkFinish) {
  const Lines lines = Transcript("position startpos\ngo depth 12\n");
  EXPECT_THAT(lines[lines.size() - 2], StartsWith("info depth 12 "));
  EXPECT_THAT(WithoutInfo(Transcript("go infinite\n")), ElementsAre(IsMove()));
  EXPECT_THAT(WithoutInfo(Transcript("go ponder depth 100\n")), ElementsAre(IsMove()));
}

TEST(Promise3, QuitIsStopAndThenTheEndOfInput) {
  EXPECT_THAT(WithoutInfo(Transcript("go depth 100\nbcinewgame\nisready\nquit\nisready\n")),
              ElementsAre(IsMove(), "readyok"));
}

// Whether every thread of the process is asleep at some moment, which one that spins never is.
bool FallsAsleep(int id) {
  const auto is_asleep = [](const std::filesystem::directory_entry& task) {
    return ReadWhole(task.path() / "stat").find(") S ") != std::string::npos;
  };
  for (int tries = 0; tries < 2000; ++tries) {
    const std::filesystem::directory_iterator tasks(absl::StrCat("/proc/", id, "/task"));
    if (std::all_of(begin(tasks), end(tasks), is_asleep)) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return false;
}

TEST(Promise4, AnOpenEndedSearchHoldsItsAnswerAndIdles) {
  for (const auto& [go, release] :
       {std::pair("go infinite depth 2", "stop"), std::pair("go ponder depth 2", "ponderhit")}) {
    EngineDialogue engine({"--threads", "2"});
    engine.Ask(go, "info depth 2 ");
    EXPECT_TRUE(!kIsLinux || FallsAsleep(engine.process().id()));
    engine.Send("isready");
    EXPECT_THAT(WithoutInfo(engine.ReadUntil("readyok")), SizeIs(1));
    EXPECT_THAT(engine.Ask(release, "bestmove"), IsMove());
  }
}

TEST(Promise5, AScorePrecedesEveryMove) {
  for (const char* input : {"go nodes 1\n", "go infinite\nstop\n", "go gtime 1000 searchmoves c3\n",
                            "setoption name Level value easy\ngo movetime 0\n"}) {
    const Lines lines = Transcript(input);
    ASSERT_GE(lines.size(), 2);
    EXPECT_THAT(lines[lines.size() - 2], HasSubstr(" score "));
    EXPECT_THAT(lines.back(), IsMove());
  }
}

TEST(Promise6, OddClocksGetAMove) {
  for (const std::string limits : {"gtime 0 ttime 0", "wtime -50 btime 100", "ttime 100000000",
                                   "movetime 0", "p1time 20 movestogo 1", "movestogo 1"}) {
    EXPECT_THAT(EngineDialogue().Ask("go " + limits, "bestmove"), IsMove());
  }
}

TEST(Promise7, InputMayBeUntidy) {
  EXPECT_THAT(
      Transcript("\xef\xbb\xbfisready\r\n\r\n \t\n\tposition  startpos\tmoves C3\r\nquery fen"),
      ElementsAre("readyok", "response T3T/5/2G2/5/T3T t 19 0"));
}

TEST(Promise7, LinesFromTwoThreadsStayWhole) {
  std::string input = "setoption name MultiPV value 21\ngo depth 9\n";
  for (int i = 0; i < 2000; ++i) input += "isready\n";
  const Lines lines = Transcript(input);
  EXPECT_THAT(Starting(lines, "readyok"), AllOf(SizeIs(2000), testing::Each("readyok")));
  EXPECT_THAT(Starting(lines, "info depth"), SizeIs(9 * 21));
}

TEST(Promise8, AnOverlongLineIsRefused) {
  EXPECT_THAT(Transcript("position startpos" + std::string(3 << 20, ' ') + "moves c3\nquery fen\n"),
              ElementsAre(IsError("1 MiB"), IsError("refused"), "response error"));
}

TEST(Promise8, AClosedOutputEndsTheEngineQuietly) {
  EngineDialogue engine;
  engine.process().CloseOutput();
  engine.Send("go infinite");
  EXPECT_EQ(engine.process().Wait(Patience()), 0);
}

}  // namespace
}  // namespace baghchal
