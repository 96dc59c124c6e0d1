// What the runner tells an engine's author.
#include <gmock/gmock.h>

#include "tests/support/files.h"
#include "tests/support/matches.h"
#include "tests/support/regex.h"
#include "tests/support/system.h"

namespace baghchal {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

json FindingsFor(const std::string& command, int status, const Lines& flags = {}) {
  const ProgramResult result =
      Match(Lines{"check", "--engine", command, "--margin", "60000", "--json"} + flags);
  EXPECT_EQ(result.status, status) << result.out;
  return json::parse(result.out);
}

TEST(Check, OurEnginePassesEveryStepInBothProtocols) {
  for (const char* protocol : {"proto=bci", "proto=ugi"}) {
    const ProgramResult result = Match({"check", "--engine", kEngine, protocol, "depth=1",
                                        "--margin", "60000", "--move-timeout", "60000"});
    EXPECT_EQ(result.status, 0);
    EXPECT_THAT(result.out, AllOf(HasSubstr("ok      diagonals"), HasSubstr("ok      perft"),
                                  Not(HasSubstr("skipped")), HasSubstr("ready for a match")));
  }
}

TEST(Check, ShowsWhatLedToACrashAndGoesNoFurther) {
  const ScratchFolder folder;
  const json findings = FindingsFor(MisbehavingEngine("break", folder / "marker"), 1);
  EXPECT_EQ(findings["passed"], false);
  const json& last = findings["steps"].back();
  EXPECT_EQ(last["name"], "a first move");
  EXPECT_EQ(last["code"], "engine_ended");
  EXPECT_EQ(last["dialogue"], json({"> position startpos", "> go movetime 10"}));
  EXPECT_THAT(last["stderr"].dump(), HasSubstr("my last words"));
}

TEST(Check, TellsAnEngineThatDoesNotAnswerToFlush) {
  const ScratchFolder folder;
  const json findings =
      FindingsFor(MisbehavingEngine("hang", folder / "marker"), 1, {"--move-timeout", "100"});
  EXPECT_THAT(findings["steps"].back()["advice"].dump(), HasSubstr("flush"));
}

TEST(Match, ACrashShowsAndKeepsTheEndOfStandardError) {
  const ScratchFolder folder;
  const ProgramResult result = Match(Misbehaving("crash", folder / "marker") +
                                     Lines{"--depth", "1", "--games", "2", "--out", folder.path()});
  EXPECT_EQ(result.status, 0);
  // The engine first writes more than a pipe holds, and its last line has no line end.
  EXPECT_THAT(result.err, AllOf(HasSubstr("The standard error of bad ends with:\n"),
                                HasSubstr("    chatter 99999\n    \\x1b[31mmy last words"),
                                Not(HasSubstr("chatter 1\n"))));
  EXPECT_THAT(ReadWhole(folder / "results.jsonl"), HasSubstr("my last words"));
}

TEST(Match, AFailedStartShowsStandardError) {
  const ProgramResult result = Match({"--engine", kEngine + " --rubbish", "--engine", kEngine});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("    This was not expected: --rubbish\n"));
}

TEST(Match, TheLogHasTheWholeDialogueOfEveryRun) {
  const ScratchFolder folder;
  const Lines match =
      Misbehaving("crash", folder / "marker") +
      Lines{"--depth", "1", "--out", folder / "out", "--log", folder / "out/log", "--games"};
  const int moves = Summary(match + Lines{"2"})["moves"];
  const std::string log = ReadWhole(folder / "out/log");
  EXPECT_THAT(log, AllOf(HasSubstr(" bad(1) > bci\n"), HasSubstr(" bad(1) < bciok\n"),
                         HasSubstr(" bad(3) # game 2, as tigers\n"),
                         HasSubstr(" bad(3) ! chatter 1\n"), HasSubstr(" bad(3) # it ended with")));
  const auto is_answer_of_bad = [](const std::string& line) {
    return line.find(" bad(3) < bestmove") != line.npos;
  };
  EXPECT_NEAR(std::ranges::count_if(LinesOf(log), is_answer_of_bad), moves / 2.0, 1);
  Summary(match + Lines{"3"});
  EXPECT_TRUE(ReadWhole(folder / "out/log").starts_with(log + "0."));
}

TEST(Match, ALogThatCannotBeWrittenIsAnError) {
  NEEDS_LINUX();
  const ProgramResult result = Match(kEasyAgainstMax + Lines{"--log", "/dev/full"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("/dev/full: cannot write"));
}

TEST(Match, RunsAnEngineInItsOwnFolder) {
  const ScratchFolder folder;
  const std::filesystem::path program = ProgramPath("misbehaving-engine");
  std::filesystem::copy_file(program, folder / program.filename().string());
  const Lines match = {
      "--engine", kEngine, "--depth",  "1",
      "--games",  "2",     "--engine", "./" + program.filename().string() + " illegal marker"};
  Summary(match + Lines{"dir=" + folder.path()});
  EXPECT_TRUE(std::filesystem::exists(folder / "marker"));
  EXPECT_THAT(Match(match + Lines{"dir=" + folder / "absent"}).err,
              HasSubstr("there is no folder"));
}

TEST(Match, SearchParametersAreOptions) {
  const auto nodes_with = [](const std::string& option) {
    return Field(
        Starting(Transcript(option + "\ngo depth 9\n", {"--traps", "false"}), "info depth").back(),
        "nodes");
  };
  const std::string usual = nodes_with("");
  for (const char* name : {"AspirationMargin", "Confidence", "Reduction"})
    EXPECT_NE(nodes_with(absl::StrCat("setoption name ", name, " value 2")), usual) << name;
}

}  // namespace
}  // namespace baghchal
