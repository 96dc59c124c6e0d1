// Ratings from the runner: of a tournament, of many, and of one engine against the levels.
#include <gmock/gmock.h>

#include "tests/support/files.h"
#include "tests/support/matches.h"
#include "tests/support/regex.h"
#include "tests/support/system.h"
#include "tuning/rating/ladder.h"

namespace baghchal {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const Lines kShortGames = {"--depth",      "3",  "--openings", "startpos",
                           "--move-limit", "10", "--games",    "40"};

double RatingOf(const json& entry) { return entry["rating"]["value"]; }

TEST(Ratings, ATournamentIsFittedAndCanBeAnchored) {
  const ScratchFolder folder;
  const Lines match = EngineAtLevel("1") + EngineAtLevel("3") + EngineAtLevel("5") + kShortGames +
                      Lines{"--out", folder.path()};
  const json centred = Summary(match)["engines"];
  EXPECT_NEAR(RatingOf(centred[0]) + RatingOf(centred[1]) + RatingOf(centred[2]), 0, 1e-6);
  const json anchored = Summary(match + Lines{"--anchor", "3=800"})["engines"];
  for (const int i : {0, 1, 2})
    EXPECT_NEAR(RatingOf(anchored[i]), 800 + RatingOf(centred[i]) - RatingOf(centred[1]), 1e-3);
  EXPECT_THAT(Match(match).out,
              HasSubstr(absl::StrCat("+", std::llround(RatingOf(centred[2])), " +/-")));
  EXPECT_THAT(Match(match + Lines{"--anchor", "4=800"}).err, HasSubstr("the names are 1, 3, 5"));
}

TEST(Ratings, AListJoinsFoldersByNameAndCountsAGameOnce) {
  const ScratchFolder folder;
  const json low =
      Summary(EngineAtLevel("2") + EngineAtLevel("1") + kShortGames + Lines{"--out", folder / "a"});
  const json high =
      Summary(EngineAtLevel("3") + EngineAtLevel("2") + kShortGames + Lines{"--out", folder / "b"});
  const Lines list = {"ratings", "--anchor", "1=400", folder / "a", folder / "b"};
  const json best = Summary(list)["engines"][0];
  EXPECT_EQ(best["name"], "3");
  EXPECT_NEAR(RatingOf(best),
              400 + low["engines"][0]["elo"]["value"].get<double>() +
                  high["engines"][0]["elo"]["value"].get<double>(),
              1e-3);
  const json twice = Summary(list + Lines{folder / "b"});
  EXPECT_EQ(twice["repeated_games"], 40);
  EXPECT_EQ(twice["engines"][0]["rating"], best["rating"]);

  Summary(EngineAtLevel("1") + Lines{"--engine", kEngine, "name=3"} + kShortGames +
          Lines{"--out", folder / "c"});
  EXPECT_THAT(Match(list + Lines{folder / "c"}).err,
              HasSubstr("warning: 3 has another command, options"));
}

TEST(Rate, FindsALevelsOwnRatingWithEachSide) {
  const ScratchFolder folder;
  const Lines rate = Lines{"rate", "--nodes", "100000", "--games", "120"} + EngineAtLevel("2");
  const json found = Summary(rate + Lines{"--pgn", folder / "games.pgn"});
  for (const json& entry : {found, found["as_goats"], found["as_tigers"]}) {
    EXPECT_NEAR(RatingOf(entry), Ladder()[1].rating, entry["rating"]["margin"]);
    EXPECT_LT(entry["rating"]["margin"], 150);
  }
  EXPECT_LE(found["against"].size(), 6);
  EXPECT_EQ(Starting(LinesOf(ReadWhole(folder / "games.pgn")), "[Round").size(), 120);
  EXPECT_EQ(Summary(rate + Lines{"--concurrency", "3"}), found);
}

TEST(Rate, RefusesToRateAnEngineThatNeverMoves) {
  const ScratchFolder folder;
  for (const auto& [games, played] : {std::pair("3", "3"), {"100", "10"}}) {
    const ProgramResult result =
        Match({"rate", "--engine", MisbehavingEngine("mute", folder / "marker"), "--games", games});
    EXPECT_EQ(result.status, 1);
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err,
                HasSubstr(absl::StrCat("error: misbehaving forfeited ", played, " games (crash ",
                                       played, ") and never made a move")));
  }
}

TEST(Rate, ResumesAndExtendsWithTheSameResult) {
  const ScratchFolder folder;
  const Lines rate =
      Lines{"rate", "--depth", "2", "--concurrency", "2"} + EngineAtLevel("2") + Lines{"--out"};
  const json undisturbed = Summary(rate + Lines{folder / "a", "--games", "60"});
  Summary(rate + Lines{folder / "b", "--games", "21"});
  // Game 20 is lost, as if it had still been in play.
  std::string results;
  for (const std::string& line : LinesOf(ReadWhole(folder / "b/results.jsonl")))
    results += line.starts_with(R"({"game":20,)") ? "" : line + "\n";
  WriteWhole(folder / "b/results.jsonl", results);

  EXPECT_EQ(Summary(rate + Lines{folder / "b", "--games", "60", "--pgn", folder / "all.pgn"}),
            undisturbed);
  EXPECT_EQ(MovesIn(folder / "b"), MovesIn(folder / "a"));
  EXPECT_EQ(ReadWhole(folder / "all.pgn"), ReadWhole(folder / "b/games.pgn"));
  EXPECT_EQ(Summary({"ratings", folder / "b"})["games"], 60);
  EXPECT_THAT(Match(kEasyAgainstMax + Lines{"--out", folder / "b"}).err,
              HasSubstr("it holds the games of rate"));
}

TEST(Rate, TheLadderHasEveryNumberedLevelAndThenMax) {
  ASSERT_EQ(Ladder().size(), kRungCount + 1);
  for (int i = 0; i < kRungCount; ++i) {
    EXPECT_EQ(Ladder()[i].level, Rung(i + 1));
    EXPECT_LT(Ladder()[i].rating, Ladder()[i + 1].rating);
  }
  EXPECT_EQ(Ladder().back().level, Level::kMax);
}

}  // namespace
}  // namespace baghchal
