// The promises of docs/compatibility.md, against what the first release said and stored. Those
// samples never change: if a test here fails, the program is wrong.
#include <gmock/gmock.h>
#include <zstd.h>

#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "engine/eval/network_file.h"
#include "engine/tables/tablebase.h"
#include "protocol/api/api.h"
#include "protocol/api/linked_puzzles.h"
#include "protocol/notation/fen.h"
#include "protocol/notation/game_text.h"
#include "protocol/text/json.h"
#include "tests/support/files.h"
#include "tests/support/programs.h"
#include "tests/support/regex.h"
#include "tests/support/slow_search.h"
#include "tests/support/system.h"

namespace baghchal {
namespace {

std::string Released(const std::string& name) { return DataFile("release-1/" + name); }

std::string Unpacked(const std::string& name) {
  const std::string packed = ReadWhole(Released(name + ".zst"));
  std::string bytes(ZSTD_getFrameContentSize(packed.data(), packed.size()), '\0');
  EXPECT_EQ(ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size()),
            bytes.size());
  return bytes;
}

bool IsBuilt(const std::string& program) { return std::filesystem::exists(ProgramPath(program)); }

// The fields that a different search may leave empty.
bool MayBeNull(const std::string& path) {
  return std::ranges::count(SplitWords("cp elo from margin normalised_elo proven victim"),
                            path.substr(path.rfind('/') + 1)) > 0;
}

// Fields may be added.
void ExpectFieldsOf(const JsonInput& recorded, const JsonInput& now, const std::string& path) {
  if (recorded.is_null() || (now.is_null() && MayBeNull(path))) return;
  ASSERT_STREQ(now.type_name(), recorded.type_name()) << path;
  if (recorded.is_object()) {
    for (const auto& [key, value] : recorded.items()) {
      ASSERT_TRUE(now.contains(key)) << path << "/" << key;
      ExpectFieldsOf(value, now[key], absl::StrCat(path, "/", key));
    }
  } else if (recorded.is_array() && !recorded.empty()) {
    ASSERT_FALSE(now.empty()) << path;
    ExpectFieldsOf(recorded[0], now[0], path + "/0");
  }
}

// The recorded lines are patterns as a shell has them, with *, ? and [...].
testing::Matcher<const std::string&> FitsPattern(const std::string& pattern) {
  std::string regex = absl::StrReplaceAll(pattern, {{"*", ".*"},
                                                    {"?", "."},
                                                    {".", "[.]"},
                                                    {"+", "[+]"},
                                                    {"(", "[(]"},
                                                    {")", "[)]"},
                                                    {"{", "[{]"},
                                                    {"}", "[}]"}});
  // A combo may gain choices, after those that it had.
  if (absl::StrContains(pattern, " type combo ")) regex += "( var [a-z0-9]+)*";
  if (absl::StrContains(pattern, " -combo ")) regex.insert(regex.size() - 1, "( /// [a-z0-9]+)*");
  return MatchesRegex(regex);
}

// Other lines may come between the recorded ones, and * stands for what a search decides.
TEST(Compatibility, RecordedDialoguesStillHold) {
  for (const std::string protocol : {"bci", "uci", "ugi", "xboard"}) {
    const Lines dialogue = LinesOf(ReadWhole(Released("dialogues/" + protocol + ".txt")));
    std::string input;
    for (const std::string& line : Starting(dialogue, "> ")) input += line.substr(2) + "\n";
    const Lines output = Transcript(input);
    ASSERT_THAT(output, testing::Not(testing::IsEmpty()));
    auto next = output.begin();
    for (const std::string& line : Starting(dialogue, "< ")) {
      next = std::find_if(next, output.end(), testing::Matches(FitsPattern(line.substr(2))));
      ASSERT_NE(next++, output.end()) << protocol << " " << line;
    }
  }
}

TEST(Compatibility, EveryCommandFlagAndChoiceIsStillThere) {
  if (kIsWindows) GTEST_SKIP() << kNoEmptyArguments;
  for (const std::vector<std::string>& row : ReadRows("release-1/command-lines.tsv")) {
    Lines words = SplitWords(row[0]);
    const std::string program = std::exchange(words[0], "--complete");
    if (program == "baghchal-web" && !IsBuilt(program)) continue;
    words.emplace_back(row[1].starts_with('-') ? "-" : "");
    EXPECT_THAT(LinesOf(RunProgram(program, words).out), testing::IsSupersetOf(SplitWords(row[1])))
        << row[0];
  }
}

TEST(Compatibility, JsonKeepsItsFields) {
  for (const std::vector<std::string>& row : ReadRows("release-1/json.tsv")) {
    Lines words = absl::StrSplit(row[0], '|');
    const std::string program = words[0];
    words.erase(words.begin());
    for (std::string& word : words) {
      if (word == "ENGINE") word = "'" + ProgramPath("baghchal") + "'";
      if (word.starts_with("./")) word = Released(word);
    }
    ExpectFieldsOf(JsonInput::parse(row[1]), JsonInput::parse(RunProgram(program, words).out),
                   row[0]);
  }
}

TEST(Compatibility, RoutesKeepTheirFields) {
  const Api api = Api::Create({}, Milliseconds(10), 1).value();
  for (const std::vector<std::string>& row : ReadRows("release-1/routes.tsv")) {
    // The recorded note said that a variation is skipped. Now only an illegal one gets a note.
    const std::string request = absl::StrReplaceAll(row[1], {{"(1. c1)", "(1. a1)"}});
    ExpectFieldsOf(JsonInput::parse(row[2]), JsonInput::parse(api.Answer(row[0], request).value()),
                   row[0]);
  }
}

// A link to the page names a puzzle by its seed.
TEST(Compatibility, ASeedGivesThePuzzleThatItGaveInRelease1) {
  const Api api = Api::Create({}, Milliseconds(10), 1).value();
  for (const auto& [seed, fen] : {std::pair(6, "GGGGG/GGGTG/GG2G/TTTGG/GGGGG g 0 1"),
                                  {22, "GGGGG/G1TTG/TGG1G/GGGGT/GGGGG g 0 1"}})
    EXPECT_EQ(JsonInput::parse(api.Answer("puzzle", Dump({{"seed", seed}})).value())["fen"], fen);
}

TEST(Compatibility, EveryLinkedPuzzleHasOneQuickestSolution) {
  int seed = 1;
  for (; const std::optional<Puzzle> puzzle = LinkedPuzzle(seed); ++seed) {
    Game game(puzzle->position);
    for (const Move move : game.LegalMoves()) {
      game.Play(move);
      ASSERT_EQ(CanForceWin(game, puzzle->position.to_move(), 2 * puzzle->win_in.value() - 2),
                move == puzzle->line.front())
          << "seed " << seed;
      game.Undo();
    }
  }
  EXPECT_EQ(seed, 501);
}

TEST(Compatibility, StoredTablesGiveTheSameValues) {
  for (const Detail detail : {Detail::kResults, Detail::kDistances}) {
    const ScratchFolder folder;
    const std::string name = TableId(BlockedGoats::kDraw, detail, 16).FileName();
    WriteWhole(folder / name, Unpacked("tables/" + name));
    const Tablebase tables(folder.path());
    for (const std::vector<std::string>& row : ReadRows("release-1/tables/values.tsv")) {
      const TableValue value = tables.Probe(ParseFen(row[0]).value(), BlockedGoats::kDraw).value();
      EXPECT_EQ(FormatOutcome(value.outcome), row[1]) << row[0];
      EXPECT_EQ(value.plies.value_or(0), detail == Detail::kResults ? 0 : std::stoi(row[2]))
          << row[0];
    }
    EXPECT_THAT(Baghchal({"tables", "stats", "--tables", folder.path()}).out,
                testing::HasSubstr("\n0\t16\tt\t10804170\t64895528\t10552\t"));
  }
}

TEST(Compatibility, StoredWeightsGiveTheSameScores) {
  const ScratchFolder folder;
  WriteWhole(folder / "weights.bin", Unpacked("weights/sparse.bin"));
  const std::unique_ptr<Network> network = LoadNetwork(folder / "weights.bin").value();
  for (const std::vector<std::string>& row : ReadRows("release-1/weights/scores.tsv"))
    EXPECT_EQ(Evaluate(*network, ParseFen(row[0]).value()), std::stoi(row[1])) << row[0];
  EXPECT_NEAR(network->calibration.centre, 117, 1);
  for (int row = kRowsPerBank; row < kFirstStateRow; ++row)
    ASSERT_EQ(network->rows[row], network->rows[row - kRowsPerBank]) << "the banks differ";
}

// Release 1 left out the required tags that were unknown, joined a move's comments, and dropped
// variations.
Lines AsRelease1WroteIt(const std::string& pgn) {
  std::string text;
  for (const std::string& line : LinesOf(pgn)) {
    if (!line.ends_with("?\"]")) text += line + " ";
  }
  return SplitWords(
      absl::StrReplaceAll(JoinWords(SplitWords(text)), {{"} {", " "}, {" (1. d2d3)", ""}}));
}

TEST(Compatibility, StoredGamesOpenWhole) {
  for (const std::string name :
       {"played.pgn", "reviewed.pgn", "match.pgn", "game.obx", "game.pypi"}) {
    const ProgramResult result = Baghchal({"convert", Released("games/" + name), "--to", "pgn"});
    EXPECT_EQ(result.status, 0) << name;
    EXPECT_EQ(AsRelease1WroteIt(result.out),
              AsRelease1WroteIt(ReadWhole(Released("games/" + name + ".read"))))
        << name;
    EXPECT_EQ(absl::StrContains(result.out, "(1. d2d3)"), name == "reviewed.pgn");
  }
}

TEST(Compatibility, AStoredMatchIsTakenUpWhereItStopped) {
  const ScratchFolder folder;
  CopyFiles(Released("match"), folder.path());
  const std::string played = ReadWhole(folder / "results.jsonl");
  const ScopedVariable path("PATH", BAGHCHAL_BINARY_DIR);
  const ProgramResult result = RunProgram(
      "baghchal-match", {"--engine", "baghchal", "name=first", "option.Level=easy", "--engine",
                         "baghchal", "name=second", "--depth", "3", "--games", "4", "--move-limit",
                         "10", "--sprt", "0,5", "--out", folder.path()});
  EXPECT_THAT(result.err, testing::StartsWith("Resuming after 3 of 4 games.\n"));
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(ReadWhole(folder / "results.jsonl"), testing::StartsWith(played + "{\"game\":4,"));
  EXPECT_THAT(ReadWhole(folder / "games.pgn"),
              testing::StartsWith(ReadWhole(Released("games/match.pgn"))));
}

}  // namespace
}  // namespace baghchal
