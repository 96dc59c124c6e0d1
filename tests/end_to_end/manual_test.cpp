// tests/outside/install.sh tries these in man and in the real shells.
#include <gmock/gmock.h>

#include "tests/support/files.h"
#include "tests/support/programs.h"
#include "tests/support/system.h"

namespace baghchal {
namespace {

Lines Offers(Lines words) {
  words.insert(words.begin(), "--complete");
  return LinesOf(Baghchal(words).out);
}

TEST(Completion, OffersCommandsFlagsAndChoices) {
  if (kIsWindows) GTEST_SKIP() << kNoEmptyArguments;
  EXPECT_EQ(Offers({"p"}), (Lines{"play", "puzzles", "perft"}));
  EXPECT_EQ(Offers({"--hash", "4", "tables", ""}), (Lines{"verify", "stats"}));
  EXPECT_EQ(Offers({"tables", "verify", "--s"}), (Lines{"--samples", "--seed"}));
  EXPECT_EQ(Offers({"convert", "game.pgn", "--to", "p"}), (Lines{"pgn", "pypi"}));
  EXPECT_EQ(Offers({"analyse", "--json", "--level", "h"}), Lines{"hard"});
  EXPECT_EQ(Offers({"analyze", "--dep"}), Lines{"--depth"});
  EXPECT_EQ(RunProgram("baghchal-train", {"--complete", "tune", "--ta"}).out, "--tables\n");
}

TEST(Completion, LeavesFilesToTheShell) {
  if (kIsWindows) GTEST_SKIP() << kNoEmptyArguments;
  EXPECT_EQ(Offers({"review", ""}), Lines());
  EXPECT_EQ(Offers({"--tables", "p"}), Lines());
  EXPECT_EQ(Offers({"--tables", "play", "so"}), Lines{"solve"});
}

TEST(ManPage, HasEveryCommandWithItsFlags) {
  EXPECT_THAT(Baghchal({"--man"}).out,
              testing::AllOf(testing::StartsWith(".TH BAGHCHAL 1"),
                             testing::HasSubstr("baghchal tables verify\\fR"),
                             testing::HasSubstr(R"(\-\-samples)"),
                             testing::HasSubstr(R"([\fI\&POSITION\fR])"),
                             testing::HasSubstr(R"(] \fI\&FILE\fR)"),
                             testing::HasSubstr(R"(\(aqposition startpos\engo)")));
}

}  // namespace
}  // namespace baghchal
