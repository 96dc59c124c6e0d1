// The match folders that each release wrote. Releases 1 and 2 wrote format version 1.
#include <gmock/gmock.h>

#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "tests/support/files.h"
#include "tests/support/folders.h"
#include "tests/support/matches.h"
#include "tests/support/system.h"

namespace baghchal {
namespace {

using nlohmann::json;
using testing::HasSubstr;

// The tags of each game of the folder that have this name.
Lines TagsIn(const std::string& folder, const std::string& name) {
  return Starting(LinesOf(ReadWhole(folder + "/games.pgn")), "[" + name + " ");
}

std::map<std::string, std::string> FilesIn(const std::string& folder) {
  std::map<std::string, std::string> files;
  for (const auto& file : std::filesystem::directory_iterator(folder))
    files[file.path().filename().string()] = ReadWhole(file.path());
  return files;
}

// A copy of the match that a release left unfinished. The parameter is the release.
class OldMatch : public testing::TestWithParam<int> {
 protected:
  OldMatch() { CopyFiles(Sample("match"), folder_.path()); }

  static std::string Sample(const std::string& name) {
    return DataFile(absl::StrCat("release-", GetParam(), "/", name));
  }

  // Runs the command that began the match.
  ProgramResult Resume(const Lines& flags = {}) const {
    const ScopedVariable path("PATH", BuildFolder());
    const char* command =
        GetParam() == 1
            ? "--engine baghchal name=first option.Level=easy --engine baghchal name=second "
              "--depth 3 --games 4 --move-limit 10 --sprt 0,5"
            : "--engine baghchal name=first option.Level=3 --engine baghchal name=second "
              "--engine baghchal name=third option.Reduction=70 --depth 3 --games 2 --move-limit 4";
    return Match(SplitWords(command) + Lines{"--out", folder_.path()} + flags);
  }

  const ScratchFolder folder_;
};
INSTANTIATE_TEST_SUITE_P(Migration, OldMatch, testing::Values(1, 2),
                         testing::PrintToStringParamName());

TEST_P(OldMatch, KeepsItsGamesAndFinishesItsPairsFromTheSameOpenings) {
  const ProgramResult result = Resume();
  ASSERT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.err, HasSubstr(GetParam() == 1 ? "after 3 of 4 games" : "after 4 of 6 games"));
  EXPECT_THAT(result.err, HasSubstr("is now in format version 2"));
  EXPECT_THAT(ReadWhole(folder_ / "games.pgn"),
              testing::StartsWith(ReadWhole(Sample("games/match.pgn"))));

  // The last game is the second of a pair that the release began.
  const std::size_t first_of_pair = 2;
  EXPECT_EQ(TagsIn(folder_.path(), "FEN").back(), TagsIn(folder_.path(), "FEN").at(first_of_pair));
  EXPECT_EQ(TagsIn(folder_.path(), "White").back(),
            GetParam() == 1 ? "[White \"second\"]" : "[White \"third\"]");

  const auto migrated = FilesIn(folder_.path());
  EXPECT_EQ(LinesOf(migrated.at("match.openings")).size(), 5000);
  EXPECT_THAT(Resume().err, testing::Not(HasSubstr("format version")));
  EXPECT_EQ(FilesIn(folder_.path()), migrated);
}

TEST_P(OldMatch, IsNotChangedByReadingOrByARefusedCommand) {
  const auto before = FilesIn(folder_.path());
  const int games = GetParam() == 1 ? 3 : 4;
  EXPECT_EQ(Summary({"ratings", folder_.path()})["games"], games);
  EXPECT_EQ(json::parse(Match({"merge", folder_.path(), "--json"}).out)["games"], games);
  EXPECT_THAT(Resume({"--seed", "2"}).err, HasSubstr("other settings (seed"));
  EXPECT_EQ(FilesIn(folder_.path()), before);
}

TEST_P(OldMatch, IsNotChangedIfItsRecordIsDamaged) {
  WriteWhole(folder_ / "results.jsonl", ReadWhole(folder_ / "results.jsonl") + "{}\n");
  const auto before = FilesIn(folder_.path());
  EXPECT_THAT(Resume().err, HasSubstr("the record is damaged"));
  EXPECT_EQ(FilesIn(folder_.path()), before);
}

TEST_P(OldMatch, IsPublishedWhole) {
  const ScratchFolder pages;
  EXPECT_EQ(Match({"report", folder_.path(), "--out", pages.path()}).status, 0);
  EXPECT_EQ(FilesIn(pages / "games").size(), GetParam() == 1 ? 3 : 4);
  EXPECT_THAT(ReadWhole(pages / "games/1-3.html"), HasSubstr("<game-viewer"));
}

// Of the releases' own openings, only release 1's are still shipped.
TEST_P(OldMatch, UsesTheOpeningsThatTheCommandNamesIfItBeganWithThem) {
  const std::string file = SourceFile("share/openings-release-1.txt");
  const ProgramResult result = Resume({"--openings", file});
  if (GetParam() == 2) {
    EXPECT_THAT(result.err, HasSubstr("name no openings"));
    return;
  }
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(LinesOf(ReadWhole(folder_ / "match.openings")),
              testing::Each(testing::AnyOfArray(LinesOf(ReadWhole(file)))));
}

// Turns a new folder of three engines and three games for each two into one of version 1. There the
// two games of each pair in the whole first round were consecutive, and the odd last round was as
// now.
void RewriteAsVersion1(const std::string& folder) {
  constexpr std::array kOldNumbers = {1, 3, 5, 2, 4, 6, 7, 8, 9};
  std::string results;
  for (const std::string& line : LinesOf(ReadWhole(folder + "/results.jsonl"))) {
    json game = json::parse(line);
    const auto tag = [&] { return "[Round \"" + game["game"].dump(); };
    const std::string new_tag = tag();
    game["game"] = kOldNumbers.at(game["game"].get<int>() - 1);
    game["pgn"] = absl::StrReplaceAll(game["pgn"].get<std::string>(), {{new_tag, tag()}});
    game.erase("version");
    results += game.dump() + "\n";
  }
  WriteWhole(folder + "/results.jsonl", results);
  json settings = json::parse(ReadWhole(folder + "/match.json"));
  settings["version"] = 1;
  WriteWhole(folder + "/match.json", settings.dump());
  std::filesystem::remove(folder + "/match.openings");
}

TEST(Migration, RenumbersATournamentOnceEvenIfItIsInterrupted) {
  const ScratchFolder folder;
  const Lines match = kEasyAgainstMax + EngineAtLevel("3") + Lines{"--out"};
  const json longer = Summary(match + Lines{folder / "new", "--games", "4"});
  const Lines old = match + Lines{folder / "old", "--games"};
  const json played = Summary(old + Lines{"3"});
  RewriteAsVersion1(folder / "old");
  const std::string old_settings = ReadWhole(folder / "old/match.json");
  EXPECT_EQ(Summary({"merge", folder / "old"}), played);
  EXPECT_EQ(Summary(old + Lines{"3"}), played);

  // A kill between replacing the two files leaves the new results with the old settings.
  WriteWhole(folder / "old/match.json", old_settings);
  EXPECT_EQ(Summary(old + Lines{"4"}), longer);
  EXPECT_EQ(MovesIn(folder / "old"), MovesIn(folder / "new"));
}

std::string Release3(const std::string& name) { return DataFile("release-3/" + name); }

// Three engines played two games against each other. Then one withdrew, a fourth joined, the match
// was extended to four games, and Ctrl-C stopped it.
TEST(Release3Match, ResumesFromItsConfigFile) {
  const ScratchFolder folder;
  CopyFiles(Release3("match"), folder.path());
  const ScopedVariable path("PATH", BuildFolder());
  const json summary = Summary({"--config", Release3("club/club.txt"), "--openings",
                                Release3("club/openings.txt"), "--out", folder.path()});
  std::map<std::string, int> games;
  for (const json& engine : summary["engines"]) {
    games[engine["name"]] =
        engine["wins"].get<int>() + engine["draws"].get<int>() + engine["losses"].get<int>();
    EXPECT_EQ(engine["withdrawn"], engine["name"] == "third");
  }
  EXPECT_EQ(games, (std::map<std::string, int>{
                       {"first", 10}, {"Level 1", 10}, {"third", 4}, {"late", 8}}));

  const std::string pgn = ReadWhole(folder / "games.pgn");
  const Lines stored = absl::StrSplit(ReadWhole(Release3("games/match.pgn")), "[Event ");
  for (const std::string& game : stored) EXPECT_THAT(pgn, HasSubstr(game));
  Lines openings;
  for (const std::string& fen : LinesOf(ReadWhole(Release3("club/openings.txt"))))
    openings.push_back("[FEN \"" + fen + "\"]");
  EXPECT_THAT(TagsIn(folder.path(), "FEN"),
              testing::AllOf(testing::Each(testing::AnyOfArray(openings)),
                             testing::IsSupersetOf(openings)));
}

// Columns may be added at the end.
TEST(Release3Match, IsPublishedWithTheSameResults) {
  const ScratchFolder pages;
  ASSERT_EQ(Match({"report", Release3("match"), "--out", pages.path()}).status, 0);
  for (const std::string name : {"standings.csv", "crosstable.csv"}) {
    const Lines recorded = LinesOf(ReadWhole(Release3("report/" + name)));
    const Lines now = LinesOf(ReadWhole(pages / name));
    ASSERT_EQ(now.size(), recorded.size()) << name;
    for (std::size_t row = 0; row < now.size(); ++row)
      EXPECT_THAT(now[row] + ",", testing::StartsWith(recorded[row] + ","));
  }
  EXPECT_EQ(FilesIn(pages / "games").size(), 9);
  EXPECT_THAT(ReadWhole(pages / "engines/2.html"), HasSubstr("out of memory"));
}

TEST(Release3Rating, KeepsItsGamesWhenItIsExtended) {
  const ScratchFolder folder;
  CopyFiles(Release3("rate"), folder.path());
  const ScopedVariable path("PATH", BuildFolder());
  const json rating =
      Summary(SplitWords("rate --engine baghchal name=bot option.Level=1 --depth 1 --games 4") +
              Lines{"--out", folder.path()});
  EXPECT_EQ(rating["games"], 4);
  std::string stored;
  for (const std::string& line : LinesOf(ReadWhole(Release3("rate/results.jsonl"))))
    stored += json::parse(line)["pgn"].get<std::string>();
  EXPECT_THAT(stored, HasSubstr("[Round \"2\"]"));
  EXPECT_THAT(ReadWhole(folder / "games.pgn"), testing::StartsWith(stored));
}

TEST(Migration, RefusesAFolderOfALaterVersion) {
  const ScratchFolder folder;
  WriteWhole(folder / "match.json", R"({"version": 3})");
  EXPECT_THAT(Match({"ratings", folder.path()}).err,
              HasSubstr("format version 3, and this program reads 1 to 2"));
}

}  // namespace
}  // namespace baghchal
