// The promises of docs/install.md, against what each release said and stored. Those
// samples never change: if a test here fails, the program is wrong.
#include <gmock/gmock.h>
#include <zstd.h>

#include <map>

#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/str_split.h"
#include "engine/eval/network_file.h"
#include "engine/tables/tablebase.h"
#include "protocol/api/api.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/game_text.h"
#include "protocol/formats/text/json.h"
#include "tests/support/files.h"
#include "tests/support/folders.h"
#include "tests/support/programs.h"
#include "tests/support/regex.h"
#include "tests/support/system.h"
#include "tests/support/tables.h"

namespace baghchal {
namespace {

std::string Released(int release, const std::string& name) {
  return DataFile(absl::StrCat("release-", release, "/", name));
}

std::vector<Lines> ReleasedRows(int release, const std::string& name) {
  return ReadRows(absl::StrCat("release-", release, "/", name));
}

// The parameter is the release.
class EachRelease : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Compatibility, EachRelease, testing::Values(1, 2, 3),
                         testing::PrintToStringParamName());

std::string Unpacked(int release, const std::string& name) {
  const std::string packed = ReadWhole(Released(release, name + ".zst"));
  std::string bytes(ZSTD_getFrameContentSize(packed.data(), packed.size()), '\0');
  EXPECT_EQ(ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size()),
            bytes.size());
  return bytes;
}

// The fields that a different search may leave empty.
bool MayBeNull(const std::string& path) {
  return std::ranges::count(
             SplitWords("cp elo from margin normalised_elo pressure proven rating replies victim"),
             path.substr(path.rfind('/') + 1)) > 0;
}

// Expects every recorded field, with the same type. There may be new ones.
void ExpectFieldsOf(const JsonInput& recorded, const JsonInput& now, const std::string& path) {
  if (recorded.is_null() || (now.is_null() && MayBeNull(path))) return;
  ASSERT_STREQ(now.type_name(), recorded.type_name()) << path;
  if (path.ends_with("/code")) {
    EXPECT_EQ(now, recorded) << path;
  }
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

// The recorded lines are shell patterns, with *, ? and [...].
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
TEST_P(EachRelease, RecordedDialoguesStillHold) {
  for (const auto& file : std::filesystem::directory_iterator(Released(GetParam(), "dialogues"))) {
    const std::string protocol = file.path().stem().string();
    const std::string text = ReadWhole(file.path());
    Lines dialogue = LinesOf(text);
    // A wrong result that is corrected: this sample ends with a move for the position before a
    // refused one.
    if (GetParam() == 1 && protocol == "uci") {
      dialogue.resize(dialogue.size() - 2);
      dialogue.emplace_back("< bestmove none");
    }
    std::string input;
    for (const std::string& line : Starting(dialogue, "> ")) input += line.substr(2) + "\n";
    const Lines output = Transcript(input);
    ASSERT_THAT(output, testing::Not(testing::IsEmpty()));
    // Only the lack of an error shows that an option was taken.
    if (!absl::StrContains(text, "error")) {
      EXPECT_THAT(output, testing::Each(testing::Not(ContainsRegex("[Ee]rror")))) << protocol;
    }
    auto next = output.begin();
    for (const std::string& line : Starting(dialogue, "< ")) {
      next = std::find_if(next, output.end(), testing::Matches(FitsPattern(line.substr(2))));
      ASSERT_NE(next++, output.end()) << protocol << " " << line;
    }
  }
}

// Checks the recorded command lines of baghchal-web, or else those of the other programs.
void ExpectCommandLines(int release, bool of_web) {
  int checked = 0;
  for (const Lines& row : ReleasedRows(release, "command-lines.tsv")) {
    Lines words = SplitWords(row[0]);
    const std::string program = std::exchange(words[0], "--complete");
    if ((program == "baghchal-web") != of_web) continue;
    words.emplace_back(row[1].starts_with('-') ? "-" : "");
    EXPECT_THAT(LinesOf(RunProgram(program, words).out), testing::IsSupersetOf(SplitWords(row[1])))
        << row[0];
    ++checked;
  }
  EXPECT_GT(checked, 0);
}

TEST_P(EachRelease, EveryCommandFlagAndChoiceIsStillThere) {
  if (kIsWindows) GTEST_SKIP() << kNoEmptyArguments;
  ExpectCommandLines(GetParam(), /*of_web=*/false);
}

TEST_P(EachRelease, EveryFlagOfTheWebServerIsStillThere) {
  if (kIsWindows) GTEST_SKIP() << kNoEmptyArguments;
  if (!std::filesystem::exists(ProgramPath("baghchal-web")))
    GTEST_SKIP() << "baghchal-web is not built";
  ExpectCommandLines(GetParam(), /*of_web=*/true);
}

// The first line that a recorded command prints now.
std::string FirstLineOfReplay(int release, const std::string& command) {
  Lines words = absl::StrSplit(command, '|');
  const std::string program = words[0];
  words.erase(words.begin());
  for (std::string& word : words) {
    if (word.starts_with('.')) {
      word = Released(release, word);
    } else if (word == "TABLES") {
      word = TestTables();
    } else {
      word = absl::StrReplaceAll(word, {{"ENGINE", "'" + ProgramPath("baghchal") + "'"}});
    }
  }
  const Lines output = LinesOf(RunProgram(program, words).out);
  return output.empty() ? "" : output[0];
}

TEST_P(EachRelease, JsonKeepsItsFields) {
  for (const Lines& row : ReleasedRows(GetParam(), "json.tsv")) {
    ExpectFieldsOf(JsonInput::parse(row[1]),
                   JsonInput::parse(FirstLineOfReplay(GetParam(), row[0])), row[0]);
  }
}

// Columns may be added at the end.
TEST(Compatibility, CsvKeepsItsColumns) {
  for (const int release : {2, 3}) {
    for (const Lines& row : ReleasedRows(release, "csv.tsv"))
      EXPECT_THAT(FirstLineOfReplay(release, row[0]) + ",", testing::StartsWith(row[1] + ","));
  }
}

TEST(Compatibility, ErrorCodesKeepTheirNamesAndArguments) {
  std::map<std::string, std::string> english;
  for (const auto& file : std::filesystem::directory_iterator(SourceFile("share/messages"))) {
    for (const std::string& line : LinesOf(ReadWhole(file.path()))) {
      const Lines cells = absl::StrSplit(line, '\t');
      english[cells.front()] = cells.back();
    }
  }
  for (const Lines& row : ReleasedRows(3, "codes.tsv")) {
    const Lines words = SplitWords(row[0]);
    EXPECT_TRUE(english.contains(words[0])) << words[0];
    for (const std::string& argument : std::span(words).subspan(1))
      EXPECT_THAT(english[words[0]], testing::HasSubstr("{" + argument + "}")) << words[0];
  }
}

// The answer, or else the error object that a server makes of the refusal.
JsonInput AnswerOrError(const Api& api, const std::string& name, const std::string& request) {
  const absl::StatusOr<std::string> answer = api.Answer(name, request);
  if (answer.ok()) return JsonInput::parse(*answer);
  Json error;
  AddMessageFields(answer.status(), "error", error);
  return JsonInput::parse(Dump(error));
}

TEST_P(EachRelease, RoutesKeepTheirFields) {
  const Api api = Api::Create({}, Milliseconds(10), 1).value();
  for (const Lines& row : ReleasedRows(GetParam(), "routes.tsv")) {
    // Release 1's note said that a variation is skipped. Now only an illegal one gets a note.
    const std::string request = absl::StrReplaceAll(row[1], {{"(1. c1)", "(1. a1)"}});
    ExpectFieldsOf(JsonInput::parse(row[2]), AnswerOrError(api, row[0], request), row[0]);
  }
}

TEST(Compatibility, StoredTablesGiveTheSameValues) {
  for (const Detail detail : {Detail::kResults, Detail::kDistances}) {
    const ScratchFolder folder;
    const std::string name = TableId(BlockedGoats::kDraw, detail, 16).FileName();
    WriteWhole(folder / name, Unpacked(1, "tables/" + name));
    const Tablebase tables(folder.path());
    for (const Lines& row : ReleasedRows(1, "tables/values.tsv")) {
      const ExactValue value = tables.Probe(ParseFen(row[0]).value(), BlockedGoats::kDraw).value();
      EXPECT_EQ(FormatOutcome(value.outcome), row[1]) << row[0];
      EXPECT_EQ(value.plies.value_or(0), detail == Detail::kResults ? 0 : std::stoi(row[2]))
          << row[0];
    }
    EXPECT_THAT(Baghchal({"tables", "stats", "--tables", folder.path()}).out,
                testing::HasSubstr("\n0\t16\tt\t10804170\t64895528\t10552\t"));
  }
}

// The test tables stop at two goats in hand. Above that, the differences are applied to the draw
// that the whole tables have there.
TEST(Compatibility, StoredDifferencesGiveTheSameValues) {
  const TableId id(BlockedGoats::kLoss, Detail::kResults, kGoatCount);
  const std::string name = "blocked-loss-to-hand-20.results-differences";
  const TableCopy folder;
  ASSERT_TRUE(std::filesystem::remove(folder.DifferencesFile()));
  WriteWhole(folder / name, ReadWhole(Released(3, "tables/" + name)));
  const Tablebase tables(folder.path());
  const Differences differences = Differences::Read(folder.path(), id).value();
  std::size_t count = 0;
  for (const Differences::Hand& hand : differences.hands) count += hand.wins.size();
  EXPECT_EQ(count, 2955);

  for (const Lines& row : ReleasedRows(3, "tables/values.tsv")) {
    const Position position = ParseFen(row[0]).value();
    const ExactValue value =
        position.in_hand() <= kLastTestedHand
            ? tables.Probe(position, BlockedGoats::kLoss).value()
            : differences.Apply(position.in_hand(), TableIndex::Get().Locate(position),
                                {.outcome = Outcome::kDraw});
    EXPECT_EQ(FormatOutcome(value.outcome), row[3]) << row[0];
    EXPECT_EQ(value.plies.value_or(0), std::stoi(row[4])) << row[0];
  }
}

TEST_P(EachRelease, StoredWeightsGiveTheSameScores) {
  const ScratchFolder folder;
  WriteWhole(folder / "weights.bin", Unpacked(GetParam(), "weights/sparse.bin"));
  const std::unique_ptr<Network> network = LoadNetwork(folder / "weights.bin").value();
  for (const Lines& row : ReleasedRows(GetParam(), "weights/scores.tsv"))
    EXPECT_EQ(Evaluate(*network, ParseFen(row[0]).value()), std::stoi(row[1])) << row[0];
  constexpr std::array kCentres = {117, 109, 108};
  EXPECT_NEAR(network->calibration.centre, kCentres.at(GetParam() - 1), 1);
  if (GetParam() > 1) return;
  for (const Bank& bank : network->banks)
    ASSERT_TRUE(bank.rows == network->banks.front().rows) << "the banks differ";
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

TEST_P(EachRelease, StoredGamesOpenWhole) {
  const auto words_of = [](const std::string& pgn) {
    return GetParam() == 1 ? AsRelease1WroteIt(pgn) : SplitWords(JoinWords(LinesOf(pgn)));
  };
  for (const auto& file : std::filesystem::directory_iterator(Released(GetParam(), "games"))) {
    if (file.path().extension() == ".read") continue;
    const std::string path = file.path().string();
    const ProgramResult result = Baghchal({"convert", path, "--to", "pgn"});
    EXPECT_EQ(result.status, 0) << path;
    EXPECT_EQ(words_of(result.out), words_of(ReadWhole(path + ".read"))) << path;
    EXPECT_EQ(absl::StrContains(result.out, "(1. d2d3)"),
              absl::StrContains(ReadWhole(path), "(1. d2d3)"))
        << path;
  }
}

}  // namespace
}  // namespace baghchal
