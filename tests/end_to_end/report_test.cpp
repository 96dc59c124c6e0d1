// The files of a report. clients/web/tests/report.test.js tries them in a browser.
#include <gmock/gmock.h>

#include "absl/strings/str_split.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/reports/viewer.h"
#include "tests/support/files.h"
#include "tests/support/matches.h"
#include "tests/support/regex.h"
#include "tests/support/system.h"
#include "tests/support/tables.h"
#include "tuning/match/report/live_report.h"

namespace baghchal {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

const Lines kBriefGames = {"--depth", "2", "--move-limit", "6", "--games"};

TEST(Report, HasTheRankingAndTheTotalsOfTheRatingList) {
  const ScratchFolder club;
  Summary(EngineAtLevel("1") + EngineAtLevel("5") + kBriefGames +
          Lines{"20", "--out", club / "spring"});
  Summary(EngineAtLevel("3") + EngineAtLevel("5") + EngineAtLevel("1") + kBriefGames +
          Lines{"10", "--out", club / "autumn"});
  // The report's own folder is among those that club/* names.
  const Lines folders = {club / "autumn", club / "pages", club / "spring", "--anchor", "1=400"};
  ASSERT_EQ(Match({"report", club / "spring", "--out", club / "pages"}).status, 0);
  ASSERT_EQ(Match(Lines{"report", "--out", club / "pages"} + folders).status, 0);

  const json listed = Summary(Lines{"ratings"} + folders)["engines"];
  const Lines rows = LinesOf(ReadWhole(club / "pages/standings.csv"));
  ASSERT_EQ(rows.size(), 4);
  for (int rank = 1; rank <= 3; ++rank) {
    const Lines cells = absl::StrSplit(rows[rank], ',');
    const json& engine = listed[rank - 1];
    EXPECT_EQ(engine["name"], cells[1]);
    EXPECT_NEAR(std::stod(cells[2]), engine["rating"]["value"], 0.01);
    EXPECT_NEAR(std::stod(cells[3]), engine["rating"]["margin"], 0.01);
    EXPECT_EQ(cells[6], engine["wins"].dump());
  }
  EXPECT_THAT(ReadWhole(club / "pages/crosstable.csv"), HasSubstr("\n5,1,30,"));
  EXPECT_THAT(ReadWhole(club / "pages/games/2-20.html"), HasSubstr("<h1>Game spring 20</h1>"));
  EXPECT_THAT(ReadWhole(club / "pages/index.html"),
              AllOf(HasSubstr("only estimates"), Not(HasSubstr(club.path()))));
  const ProgramResult review = Baghchal({"review", club.path(), "--depth=1", "--players"});
  EXPECT_EQ(review.status, 0) << review.err;
}

TEST(Report, TakesTheGamesOfRateWithALevelAsItsAnchor) {
  const ScratchFolder folder;
  const json rated = Summary(
      Lines{"rate", "--depth", "1", "--games", "2", "--out", folder / "out"} + EngineAtLevel("1"));
  const std::string level = rated["against"][0]["name"];
  const Lines report = {"report", folder / "out", "--out", folder / "pages", "--anchor"};
  EXPECT_THAT(Match(report + Lines{"nobody=900"}).err, HasSubstr("nobody"));
  EXPECT_FALSE(std::filesystem::exists(folder / "pages"));
  EXPECT_EQ(Match(report + Lines{level + "=900"}).status, 0);
  EXPECT_THAT(ReadWhole(folder / "pages/index.html"), HasSubstr(level + " at 900"));
}

TEST(Report, ReplacesOnlyItsOwnPages) {
  const ScratchFolder folder;
  for (const std::string games : {"2", "4"})
    Summary(EngineAtLevel("1") + EngineAtLevel("2") + kBriefGames +
            Lines{games, "--out", folder / games});
  std::filesystem::create_directory(folder / "site");
  WriteWhole(folder / "site/index.html", "mine");
  for (const char* taken : {"site", "2"})
    EXPECT_THAT(Match({"report", folder / "2", "--out", folder / taken}).err,
                HasSubstr("has other files than a report"));
  EXPECT_EQ(ReadWhole(folder / "site/index.html"), "mine");
  EXPECT_THAT(Match(kEasyAgainstMax + Lines{"--out", folder / "x/", "--report", folder / "x"}).err,
              HasSubstr("need a folder each"));

  Match({"report", folder / "4", "--out", folder / "pages"});
  WriteWhole(folder / "pages/games/notes.html", "mine");
  ASSERT_TRUE(std::filesystem::exists(folder / "pages/games/1-4.html"));
  Match({"report", folder / "2", "--out", folder / "pages"});
  EXPECT_FALSE(std::filesystem::exists(folder / "pages/games/1-4.html"));
  EXPECT_EQ(ReadWhole(folder / "pages/games/notes.html"), "mine");
}

TEST(Report, ShowsAForfeitWithItsClockAndStandardError) {
  const ScratchFolder folder;
  Match(EngineAtLevel("1") + Lines{"--engine", MisbehavingEngine("mute", folder / "marker"),
                                   "name==1+1", "--engine",
                                   MisbehavingEngine("slow", folder / "marker"), "tc=0.2+0.002",
                                   "--depth", "1", "--openings", "startpos", "--games", "1",
                                   "--out", folder / "out", "--report", folder / "pages"});
  EXPECT_THAT(ReadWhole(folder / "pages/engines/2.html"),
              HasSubstr("<pre>&lt;b&gt;not today&lt;/b&gt;"));
  EXPECT_THAT(ReadWhole(folder / "pages/engines/3.html"),
              ContainsRegex("forfeit \\(time\\).* at tc=0.2\\+0.002"));
  EXPECT_THAT(ReadWhole(folder / "pages/standings.csv"), HasSubstr(",'=1+1,"));
}

TEST(Report, ALiveOneEndsWithTheSamePagesAsALaterOne) {
  const ScratchFolder folder;
  const Lines match = EngineAtLevel("1") + EngineAtLevel("2") +
                      Lines{"--out", folder / "out", "--report", folder / "live"} + kBriefGames;
  Summary(match + Lines{"4"});
  Summary(match + Lines{"300"} + EngineAtLevel("3") + Lines{"--withdraw", "2"});
  Match({"report", folder / "out", "--out", folder / "later"});
  int compared = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(folder / "later")) {
    const std::string name = relative(file.path(), folder / "later").string();
    if (file.is_directory() || name == "index.html") continue;
    EXPECT_EQ(ReadWhole(file.path()), ReadWhole(folder / ("live/" + name))) << name;
    ++compared;
  }
  EXPECT_GT(compared, 304);
}

TEST(Report, ALiveOneSaysWhileItIsBehind) {
  const ScratchFolder folder;
  Summary(EngineAtLevel("1") + EngineAtLevel("2") + kBriefGames +
          Lines{absl::StrCat(League::kGamesAtOnce + 2), "--out", folder / "out"});
  LiveReport report(ReportFolder::Claim(folder / "pages").value());
  ASSERT_TRUE(report.Follow(folder / "out", "none", {}).ok());
  report.Pause();
  EXPECT_THAT(ReadWhole(folder / "pages/live.js"), HasSubstr(R"("behind":true)"));
  ASSERT_TRUE(report.Finish().ok());
  EXPECT_THAT(ReadWhole(folder / "pages/live.js"), HasSubstr(R"("behind":false)"));
}

TEST(Viewer, BlamesAMistakeOnlyIfItLostTheGame) {
  const auto engine = Engine::Create({.tablebase = OpenTestTables()}).value();
  const CriticalPosition& drawn =
      *std::ranges::find_if(CriticalPositions(), [](const CriticalPosition& critical) {
        return critical.position.IsSlidingPhase() && critical.value.outcome == Outcome::kDraw;
      });
  const Side mover = drawn.position.to_move();
  for (const auto& [move, value] : drawn.moves) {
    Game game(drawn.position);
    game.Play(move);
    // Any of these results may follow, as by a forfeit.
    for (const std::optional<Side> winner : {std::optional(kGoats), {kTigers}, {}}) {
      const GameRecord record = {.game = game, .stated_result = FormatResult(winner)};
      EXPECT_EQ(LosingPly(ReviewRecord(*engine, record, {.nodes = 100}).value()).has_value(),
                value.outcome == Outcome::kLoss && winner == Opponent(mover));
    }
  }
}

}  // namespace
}  // namespace baghchal
