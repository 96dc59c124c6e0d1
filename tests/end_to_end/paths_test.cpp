// Paths as each system writes them, with spaces and Devanagari in their names.
#include <gmock/gmock.h>

#include "protocol/bci/options/conventions.h"
#include "tests/support/games.h"
#include "tests/support/programs.h"
#include "tests/support/system.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

using testing::HasSubstr;

class Paths : public testing::Test {
 protected:
  Paths() { std::filesystem::create_directory(PathOf("")); }

  // It has backslashes on Windows.
  std::string PathOf(const std::string& name) const { return scratch_ / ("मेरो  बाघ चाल/" + name); }

  const std::string ask_value_ = std::string("position fen ") + kShuffleFen + "\ngo depth 2\n";

 private:
  const ScratchFolder scratch_;
};

TEST_F(Paths, AGameIsSavedAndRead) {
  const std::string path = PathOf("खेल १.pgn");
  Baghchal({"play", "--side", "both"}, "c5\nsave " + path + "\n");
  EXPECT_THAT(Baghchal({"convert", path, "--to", "pgn"}).out, HasSubstr("1. c5"));
  EXPECT_THAT(Baghchal({"review", path + "x"}).err, HasSubstr(path + "x"));
}

TEST_F(Paths, TablesAreFoundByFlagOptionAndVariable) {
  const std::string tables = PathOf("तालिका");
  std::filesystem::create_directory(tables);
  CopyFiles(TestTables(), tables);
  const auto is_proven = testing::Contains(HasSubstr("score cp 0 proven draw"));
  EXPECT_THAT(Transcript(ask_value_, {"--tables", tables}), is_proven);
  EXPECT_THAT(Transcript("setoption name Tables value " + tables + "\n" + ask_value_), is_proven);
  const ScopedVariable variable("BAGHCHAL_TABLES", tables);
  EXPECT_THAT(Transcript(ask_value_), is_proven);
}

TEST_F(Paths, TablesGoInTheUsersDataFolder) {
  const ScopedVariable no_choice("BAGHCHAL_TABLES", "");
  const ScopedVariable data(kIsWindows ? "LOCALAPPDATA" : "XDG_DATA_HOME", PathOf("data"));
  EXPECT_THAT(Baghchal({"solve", "--sliding-only"}).out,
              HasSubstr("are in " + PathOf("data/baghchal/tables")));
  EXPECT_THAT(Transcript(ask_value_), testing::Contains(HasSubstr("proven draw")));
}

TEST_F(Paths, AMatchRunsAnEngineAndKeepsItsGames) {
  const std::string engine = PathOf("बाघ engine.exe");
  std::filesystem::copy(ProgramPath("baghchal"), engine);
  // On Windows, a command that is only a file's name needs no quotes.
  const ProgramResult result = RunProgram(
      "baghchal-match", {"--engine", QuoteForShell(engine) + " --level easy", "name=सीता",
                         "--engine", kIsWindows ? engine : QuoteForShell(engine), "--depth", "1",
                         "--games", "2", "--out", PathOf("खेलहरू")});
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(ReadWhole(PathOf("खेलहरू/games.pgn")), HasSubstr("[White \"सीता\"]"));
}

}  // namespace
}  // namespace baghchal
