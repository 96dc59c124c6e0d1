#include "tuning/players/process/process.h"

#include <gmock/gmock.h>

#include "protocol/formats/text/words.h"
#include "tests/support/programs.h"
#include "tests/support/regex.h"
#include "tests/support/system.h"

namespace baghchal {
namespace {

TEST(SplitCommand, HonoursQuotesAndExpandsNothing) {
  EXPECT_EQ(SplitCommand(R"( ./engine  --name "a 'b'" '$HOME\' "" )").value(),
            (Lines{"./engine", "--name", "a 'b'", R"($HOME\)", ""}));
  EXPECT_FALSE(SplitCommand("a 'b").ok());
  EXPECT_FALSE(SplitCommand("  ").ok());
}

TEST(SplitCommand, ReadsABackslashAsTheSystemsShellDoes) {
  const Lines words = kIsWindows ? Lines{R"(bin\my\)", "engine"} : Lines{"binmy engine"};
  EXPECT_EQ(SplitCommand(R"(bin\my\ engine)").value(), words);
}

TEST(SplitCommand, ReadsAnApostropheInAWordAsTheSystemsShellDoes) {
  const Lines words = kIsWindows ? Lines{"O'Brien", "O'Neill"} : Lines{"OBrien ONeill"};
  EXPECT_EQ(SplitCommand("O'Brien O'Neill").value(), words);
}

TEST(Process, SaysWhyAProgramCannotStart) {
  EXPECT_THAT(MessageOf(Process::Start({"/no/such/program"}).status()),
              ContainsRegex("'/no/such/program': .*(No such file|not find|not found)"));
}

TEST(Process, TakesAnAnswerThatIsThereHoweverLateWeLook) {
  const auto perft = Process::Start({ProgramPath("baghchal"), "perft", "1"}).value();
  perft->Wait(Patience());
  EXPECT_EQ(perft->ReadLine(In(std::chrono::seconds(-1))).value().text, "21");
}

TEST(Process, TellsSilenceFromAnEnding) {
  const auto engine = Process::Start({ProgramPath("baghchal")}).value();
  EXPECT_TRUE(
      absl::IsDeadlineExceeded(engine->ReadLine(In(std::chrono::milliseconds(5))).status()));
  engine->CloseInput();
  EXPECT_TRUE(absl::IsUnavailable(engine->ReadLine(Patience()).status()));
  EXPECT_EQ(engine->Wait(Patience()), 0);
}

}  // namespace
}  // namespace baghchal
