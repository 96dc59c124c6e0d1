#include "tuning/process/process.h"

#include <gmock/gmock.h>

#include "protocol/text/words.h"
#include "tests/support/programs.h"

namespace baghchal {
namespace {

TEST(SplitCommand, HonoursQuotesAndExpandsNothing) {
  EXPECT_EQ(SplitCommand(R"( ./my\ engine  --name "a 'b'" '$HOME\' "" )").value(),
            (Lines{"./my engine", "--name", "a 'b'", R"($HOME\)", ""}));
  EXPECT_FALSE(SplitCommand("a 'b").ok());
  EXPECT_FALSE(SplitCommand("  ").ok());
}

TEST(Process, SaysWhyAProgramCannotStart) {
  EXPECT_THAT(MessageOf(Process::Start({"/no/such/program"}).status()),
              testing::HasSubstr("'/no/such/program': No such file"));
}

TEST(Process, TakesAnAnswerThatIsThereHoweverLateWeLook) {
  const auto echo = Process::Start({"echo", "hello"}).value();
  echo->Wait(Patience());
  EXPECT_EQ(echo->ReadLine(In(std::chrono::seconds(-1))).value().text, "hello");
}

TEST(Process, TellsSilenceFromAnEnding) {
  const auto cat = Process::Start({"cat"}).value();
  EXPECT_TRUE(absl::IsDeadlineExceeded(cat->ReadLine(In(std::chrono::milliseconds(5))).status()));
  cat->CloseInput();
  EXPECT_TRUE(absl::IsUnavailable(cat->ReadLine(Patience()).status()));
  EXPECT_EQ(cat->Wait(Patience()), 0);
}

}  // namespace
}  // namespace baghchal
