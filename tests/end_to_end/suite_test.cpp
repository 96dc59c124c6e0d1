#include <gmock/gmock.h>

#include "tests/support/files.h"
#include "tests/support/matches.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

TEST(Suite, CountsMistakesBySideAndPhase) {
  const ScratchFolder folder;
  std::string rows = "fen\tvalue\tmoves\r\n";
  for (const auto& row : ReadRows("critical.tsv")) {
    if (rows.size() < 10'000 && row[0].find(" t 0 ") != std::string::npos)
      rows += row[0] + "\t" + row[1] + "\t" + row[2] + "\r\n";
  }
  WriteWhole(folder / "suite.tsv", rows);
  const Lines suite = {"suite", folder / "suite.tsv", "--depth", "1", "--concurrency",
                       "2",     "--engine",           kEngine};
  const json guessing = Summary(suite);
  EXPECT_EQ(guessing["positions"], LinesOf(rows).size() - 1);
  EXPECT_GT(guessing["mistakes"], 0);
  EXPECT_EQ(guessing["tigers"]["sliding"]["mistakes"], guessing["mistakes"]);
  EXPECT_EQ(Summary(suite + Lines{"option.Tables=" + TestTables()})["mistakes"], 0);
  WriteWhole(folder / "suite.tsv", "T3T/5/5/5/T3T g 20 0\tD\tc3=D\n");
  EXPECT_THAT(Match(suite).err, HasSubstr("suite.tsv:1: the move b1 has no value"));
}

TEST(Suite, AForfeitIsAMistakeWithACode) {
  const ScratchFolder folder;
  const json engine = Summary({"suite", DataFile("release-1/suite.tsv"), "--depth", "1", "--engine",
                               MisbehavingEngine("crash", folder / "marker")})["engines"][0];
  EXPECT_EQ(engine["forfeits"], 1);
  EXPECT_EQ(engine["failures"][0]["code"], "engine_ended");
}

TEST(Suite, CountsAPositionOnceAndGivesTheCostOfTheSearches) {
  const ScratchFolder folder;
  // The last is the first in a mirror.
  WriteWhole(folder / "suite",
             "GGGGG/GGGTG/GG2G/TTTGG/GGGGG g 0 1\nGGGGG/GGGTG/GG2G/TTTGG/GGGGG g 0 "
             "1\nGGGGG/GTGGG/G2GG/GGTTT/GGGGG g 0 1\n");
  const Lines suite = {"suite", folder / "suite", "--engine",  kEngine, "--depth",
                       "3",     "--tables",       TestTables()};
  const json summary = Summary(suite);
  EXPECT_EQ(summary["positions"], 1);
  EXPECT_EQ(summary["engines"][0]["per_move"]["depth"], 3);
  const ProgramResult result = Match(suite);
  EXPECT_THAT(result.err, HasSubstr("passed over 2 positions"));
  EXPECT_THAT(result.out, HasSubstr("per move "));
}

TEST(Suite, ReadsValuesWithoutDistances) {
  const json summary = Summary(
      {"suite", DataFile("hard.tsv"), "--engine", kEngine, "option.Level=easy", "--depth", "1"});
  EXPECT_EQ(summary["positions"], 4834);  // The other 166 are turned or mirrored copies.
  EXPECT_EQ(summary["forfeits"], 0);
  EXPECT_THAT(summary["mistakes"].get<int>(), AllOf(testing::Gt(0), testing::Lt(4834)));
}

TEST(Suite, ListsFailuresAndComparesEnginesOnPlainPositionsToo) {
  const ScratchFolder folder;
  std::string valued;
  std::string plain;
  for (const auto& row : ReadRows("hard.tsv")) {
    if (plain.size() > 2000 || row[0].find(" g 0 ") == std::string::npos) continue;
    valued += row[0] + "\t" + row[1] + "\t" + row[2] + "\n";
    plain += row[0] + "\n";
  }
  WriteWhole(folder / "valued", valued);
  WriteWhole(folder / "plain", plain + "T3T/5/5/5/T3T g 15 5\n");
  const Lines engines = EngineAtLevel("easy") + EngineAtLevel("max") +
                        Lines{"option.Tables=" + TestTables(), "--depth", "1"};
  const json summary = Summary(Lines{"suite", folder / "valued"} + engines);
  const json& easy = summary["engines"][0];
  ASSERT_GT(easy["mistakes"], 10);
  EXPECT_EQ(easy["failures"].size(), easy["mistakes"]);
  EXPECT_LT(easy["interval"][0], easy["percent"]);
  EXPECT_EQ(summary["comparisons"][0]["sole_failures"], json({easy["mistakes"], 0}));
  EXPECT_LT(summary["comparisons"][0]["p"], 0.001);
  for (const json& failure : easy["failures"]) {
    const std::string row = Starting(LinesOf(valued), failure["fen"]).at(0);
    const std::string right = "=" + SplitWords(row)[4];
    for (const std::string move : failure["right"]) EXPECT_THAT(row, HasSubstr(move + right));
    EXPECT_THAT(row, testing::Not(HasSubstr(failure["played"].get<std::string>() + right)));
  }

  const Lines on_plain = Lines{"suite", folder / "plain"} + engines;
  EXPECT_EQ(Summary(on_plain + Lines{"--tables", TestTables()}), summary);
  EXPECT_THAT(
      Match(on_plain + Lines{"--tables", TestTables()}).out,
      AllOf(HasSubstr(easy["failures"][0]["fen"].get<std::string>()), HasSubstr("95% interval"),
            HasSubstr("more than chance explains"), HasSubstr("max uses the tables")));
  EXPECT_THAT(Match(on_plain).err,
              HasSubstr("plain:1: a position without the values of its moves needs tables"));
  WriteWhole(folder / "plain", plain + "startpos\n");
  EXPECT_THAT(Match(on_plain + Lines{"--tables", TestTables()}).err, HasSubstr("the tables lack"));
}

}  // namespace
}  // namespace baghchal
