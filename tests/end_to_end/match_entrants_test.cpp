// A tournament from a config file, and engines that join it and leave it.
#include <gmock/gmock.h>

#include "absl/strings/str_replace.h"
#include "tests/support/files.h"
#include "tests/support/matches.h"
#include "tests/support/regex.h"
#include "tests/support/system.h"

namespace baghchal {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

const Lines kQuickGames = {"--depth", "2", "--move-limit", "6", "--games", "4"};

std::string Entry(const std::string& level) {
  return "engine \"" + kEngine + "\" name=" + level + " option.Level=" + level + "\n";
}

std::size_t GamesOf(const json& engine) {
  return engine["wins"].get<std::size_t>() + engine["draws"].get<std::size_t>() +
         engine["losses"].get<std::size_t>();
}

TEST(Config, GivesTheSameMatchAsTheFlagsHoweverItIsTyped) {
  const ScratchFolder folder;
  const json expected =
      Summary(EngineAtLevel("1") + EngineAtLevel("2") + kQuickGames + Lines{"--anchor", "1=400"});
  const std::string plain = "# Ram's club\n\n" + Entry("1") + Entry("2") +
                            "depth 2  # It's quick\nmove-limit 6\ngames 4\nanchor 1=400";
  for (const std::string& text :
       {plain, "\xef\xbb\xbf" + absl::StrReplaceAll(plain, {{"\n", " \r\n"}}),
        absl::StrReplaceAll(plain, {{"depth ", "--depth="},
                                    {"games ", "\tGames = "},
                                    {"limit ", "limit: "},
                                    {"\nengine", "\n--engine"}}),
        plain + "\ngauntlet\u00a0false\n"}) {
    WriteWhole(folder / "club", text);
    EXPECT_EQ(Summary({"--config", folder / "club"}), expected) << text;
  }
  const json more =
      Summary(Lines{"--games", "2", "--config", folder / "club"} + EngineAtLevel("3"));
  EXPECT_EQ(more["games"], 6);
  EXPECT_EQ(more["engines"][2]["name"], "3");
}

TEST(Config, NamesTheLineAndTheCauseOfAFault) {
  const ScratchFolder folder;
  for (const auto& [line, cause] :
       std::map<std::string, std::string>{{"gmaes 4", "'--gmaes=4' is no setting"},
                                          {"games many", "--games must be a whole number"},
                                          {"out my games", "'games' is no setting"},
                                          {"seed 1", "--seed is set already, on line 1"},
                                          {"engine python3 bot.py", "expected KEY=VALUE"},
                                          {"engine \"python3 bot.py", "a quote is not closed"},
                                          {"option Hash", "an option is NAME=VALUE"},
                                          {"config other", "'--config=other' is no setting"},
                                          {"help", "'--help' is no setting"}}) {
    WriteWhole(folder / "club", "seed 1\n" + line + "\n");
    const ProgramResult result = Match({"--config", folder / "club"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr("club:2: " + cause));
  }
  EXPECT_THAT(Match({"--config", folder / "club", "rate"}).err, HasSubstr("not of rate"));
}

TEST(Entrants, ALateOnePlaysOnlyItsOwnGames) {
  const ScratchFolder folder;
  const Lines rest = kQuickGames + Lines{"--out", folder / "out"};
  Summary(EngineAtLevel("1") + EngineAtLevel("2") + EngineAtLevel("3") + rest);
  const std::string earlier = ReadWhole(folder / "out/games.pgn");
  const Lines all =
      EngineAtLevel("4") + EngineAtLevel("3") + EngineAtLevel("1") + EngineAtLevel("2") + rest;
  const json summary = Summary(all);
  EXPECT_THAT(ReadWhole(folder / "out/games.pgn"), testing::StartsWith(earlier));
  EXPECT_EQ(GamesIn(folder / "out"), 24);
  EXPECT_EQ(summary["engines"][3]["name"], "4");
  for (const json& engine : summary["engines"]) EXPECT_EQ(GamesOf(engine), 12);
  EXPECT_EQ(Summary(all), summary);
  EXPECT_EQ(Summary({"merge", folder / "out", "--out", folder / "copy"}), summary);
}

TEST(Entrants, JoinARunningMatchThroughItsConfigFile) {
  const ScratchFolder folder;
  const std::string slow =
      "engine \"" + MisbehavingEngine("slow", folder / "marker") + "\" name=slow\n";
  const std::string config = "depth 1\nmove-limit 2\ngames 100\n" + Entry("1") + slow;
  WriteWhole(folder / "club", config);
  const auto run = StartMatch({"--config", folder / "club", "--out", folder / "out", "--json"});
  const auto await_a_game = [&] {
    const std::size_t games = GamesIn(folder / "out");
    return Eventually([&] { return GamesIn(folder / "out") > games; });
  };
  ASSERT_TRUE(await_a_game());
  WriteWhole(folder / "club", config + "seed 2\n");  // Refused, so the match goes on.
  ASSERT_TRUE(await_a_game() && await_a_game());
  WriteWhole(folder / "club", config + Entry("2") + "withdraw slow\n");
  const json engines = json::parse(run->ReadLine(Patience()).value().text)["engines"];
  EXPECT_EQ(run->Wait(Patience()), 0);
  EXPECT_EQ(engines[1]["withdrawn"], true);
  EXPECT_LT(GamesOf(engines[1]), 100);
  EXPECT_EQ(GamesOf(engines[2]["against"][0]), 100);
}

TEST(Entrants, AWithdrawnOneKeepsItsGamesAndNeedNotBeListed) {
  const ScratchFolder folder;
  const Lines rest = {"--depth", "2", "--move-limit", "6", "--out", folder.path(), "--games"};
  const Lines two = EngineAtLevel("2") + EngineAtLevel("3") + rest;
  Summary(EngineAtLevel("1") + two + Lines{"2"});
  EXPECT_THAT(Match(two + Lines{"4"}).err, HasSubstr("an engine named 1, which is not listed"));
  EXPECT_THAT(Match(two + Lines{"4", "--withdraw", "9"}).err, HasSubstr("no engine is named '9'"));
  EXPECT_THAT(Match(two + Lines{"4", "--withdraw", "1"}).out, HasSubstr("1 has withdrawn"));
  EXPECT_EQ(Summary(two + Lines{"6"})["games"], 2 + 2 + 6);
  EXPECT_EQ(Summary({"merge", folder.path()})["games"], 2 + 2 + 6);
  EXPECT_EQ(Summary(EngineAtLevel("1") + two + Lines{"6"})["games"], 3 * 6);
}

TEST(Entrants, KeepTheNumberedNamesThatTheyWereGiven) {
  const ScratchFolder folder;
  const auto unnamed = [](const std::string& level) {
    return Lines{"--engine", kEngine, "option.Level=" + level};
  };
  const Lines rest = kQuickGames + Lines{"--out", folder.path()};
  const json first = Summary(unnamed("1") + unnamed("2") + unnamed("3") + rest);
  EXPECT_EQ(Summary(unnamed("3") + unnamed("1") + unnamed("2") + rest), first);
  const std::string name = first["engines"][0]["name"];
  const json later =
      Summary(unnamed("4") + unnamed("3") + unnamed("2") + rest + Lines{"--withdraw", name});
  EXPECT_EQ(later["engines"][3]["name"], name + " #4");
  EXPECT_EQ(later["games"], 12 + 8);
}

TEST(Entrants, OneThatGivesNoNameIsNamedAfterItsProgramAlone) {
  const ScratchFolder folder;
  const Lines nameless = {"--engine", MisbehavingEngine("nameless", folder / "secret")};
  EXPECT_THAT(Summary(nameless + EngineAtLevel("1") + kQuickGames)["engines"][0]["name"].dump(),
              ContainsRegex("^\"misbehaving-engine(\\.exe)?\"$"));
}

TEST(Entrants, OneThatCannotStartDoesNotStopTheOthers) {
  const ScratchFolder folder;
  const Lines others =
      EngineAtLevel("1") + EngineAtLevel("2") + kQuickGames + Lines{"--out", folder / "out"};
  const Lines fragile = {"--engine", MisbehavingEngine("break", folder / "marker")};
  // The first never starts. The second breaks in its first game, and then does not start.
  for (const Lines& faulty :
       {Lines{"--engine", folder / "typo", "name=typo", "--anchor", "typo=0"}, fragile, fragile}) {
    const ProgramResult result = Match(faulty + others);
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err,
                AllOf(HasSubstr("the others play on without it"), HasSubstr(" could not start.")));
    EXPECT_THAT(result.out, HasSubstr("Games: 4\n"));
  }
  EXPECT_EQ(Summary(fragile + others + Lines{"--withdraw", "misbehaving"})["games"], 4);
}

TEST(Entrants, AChangedSettingIsNamedInWords) {
  const ScratchFolder folder;
  const Lines rest = kQuickGames + Lines{"--out", folder.path()};
  Summary(EngineAtLevel("1") + EngineAtLevel("2") + rest);
  for (const auto& [change, words] : std::map<Lines, std::string>{
           {{"option.Hash=2"}, "(option.Hash of 2 is not set there, not 2)"},
           {{"depth=3"}, "(depth of 2 is 2 there, not 3)"},
           {{"--blocked-goats", "loss"}, "(blocked-goats is draw there, not loss)"}})
    EXPECT_THAT(Match(EngineAtLevel("1") + EngineAtLevel("2") + change + rest).err,
                HasSubstr(words));
}

}  // namespace
}  // namespace baghchal
