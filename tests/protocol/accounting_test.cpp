// The reader's two laws, on damaged files: it accounts for every word, and its answers do not
// depend on how the bytes arrive.
#include <gmock/gmock.h>

#include <map>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "protocol/formats/records/pgn_writer.h"
#include "tests/support/records.h"

namespace baghchal {
namespace {

// Each is spelled as our PGN spells it, so that its words can be found again in that.
constexpr std::array kGoodFiles = {
    "[Event \"Dashain cup\"]\n[White \"Sita Rai\"]\n[Result \"1-0\"]\n[Variant \"baghchal\"]\n\n"
    "1. c5 {solid start} a1b2 (1... a1a2 {calmer} 2. a3) 2. c3 b2d4 ; greedy\n3. c1 1-0\n\n"
    "[Event \"Tihar open\"]\n[SetUp \"1\"]\n[FEN \"T3T/5/2G2/5/T3T t 19 0\"]\n\n12... a1b1 13. c5 "
    "*\n",
    "Club night\n1. c5 a1b2 2. c3 b2d4 Tigers win\nSecond board\n1. a3 e1e2 2. e3 1-0 well played\n"
    "1. c1 a5a4\n2. b1 e5e4 Draw agreed\n",
    "c5 a1b2 c3 b2d4\nc1 e1e2 a3 * c3 a5b5 0-1\n; spare\nstartpos moves b1 a1c1 ; early capture\n",
    "white,black,round,moves,note\nSita,Ram,1001,c5 a1b2 c3,\"slow, careful\"\n"
    "Hari,Gita,1002,1. a3 e1e2,quick\n",
    "name;fen;level;pgn\nfork;T3T/5/2G2/5/T3T t 19 0;easy;a1b1\nwall;startpos;hard;1. c5 a1b2 "
    "0-1\n",
    "No,Goats,Tigers,Note\n1,c5,a1b2,fine\n2,c3,b2d4,see [diagram]\n3,c1,,last\n",
    "{\"white\": \"Sita Rai\", \"round\": 1003, \"rated\": true, \"moves\": [\"c5\", \"a1b2\"]}\n"
    "[{\"fen\": \"T3T/5/2G2/5/T3T t 19 0\", \"theme\": {\"kind\": \"fork\"}},\n"
    " {\"pgn\": \"1. c1 e1e2 *\", \"black\": \"Ram\"}]\n",
    "T3T/5/2G2/5/T3T t 19 0 ; centre\nT1G1T/5/5/5/T3T t 19 0 moves a1b2 c1 {side}\n"};

// These shape a record instead of showing in it.
constexpr std::array kKeywords = {"moves", "startpos", "fen",    "pgn",  "no", "note",
                                  "goats", "tigers",   "result", "draw", "win"};

// Runs of letters and digits, each with the text that follows it.
using Pieces = std::vector<std::pair<std::string, std::string>>;

Pieces Cut(const std::string& text) {
  Pieces pieces(1);
  for (const char letter : text) {
    const bool is_in_word = absl::ascii_isalnum(letter);
    if (is_in_word && !pieces.back().second.empty()) pieces.emplace_back();
    (is_in_word ? pieces.back().first : pieces.back().second) += letter;
  }
  return pieces;
}

std::string Damaged(const std::string& text, Random& random) {
  const std::array strangers = {"zebra", "yak",     "c4",    "e5d5",  "b2b33",
                                "draw",  "resigns", "1-0",   "2. c4", "1. e3",
                                "4711",  "yak,",    "(yak)", "{yak}", "yak;",
                                "\nyak", "yak\n\n", "\"yak", "[yak]", "[Yak \"wool\"]"};
  Pieces pieces = Cut(text);
  for (std::size_t changes = 1 + random.Below(2); changes > 0; --changes) {
    auto& [word, gap] = pieces[random.Below(pieces.size())];
    const std::size_t change = random.Below(4);
    if (change < 2) word += std::string(" ") + strangers[random.Below(strangers.size())] + " ";
    if (change == 2) word.clear();
    if (change == 3) word.swap(pieces[random.Below(pieces.size())].first);
  }
  return absl::StrJoin(pieces, "", absl::PairFormatter(""));
}

// One letter or a small number may be a move number or a field of a FEN, which are written anew.
std::map<std::string, int> CountWords(const std::string& text) {
  std::map<std::string, int> counts;
  for (const auto& [word, gap] : Cut(absl::AsciiStrToLower(text))) {
    const bool is_small_number = word.size() < 3 && std::ranges::all_of(word, absl::ascii_isdigit);
    if (word.size() > 1 && !is_small_number && std::ranges::count(kKeywords, word) == 0)
      ++counts[word];
  }
  return counts;
}

struct Reading {
  std::string said;                         // Every record, note and error.
  std::map<std::int64_t, bool> is_refused;  // By the line of each record.
};

Reading ReadInPieces(const std::string& text, RecordReader::Mode mode, std::size_t piece_size) {
  const auto read = [rest = std::string_view(text), piece_size]() mutable {
    const std::string_view piece = rest.substr(0, piece_size);
    rest.remove_prefix(piece.size());
    return piece;
  };
  Reading reading;
  RecordReader reader(TextFile({.name = "f", .read = read}), mode, {},
                      [&](std::int64_t line, const absl::Status& note) {
                        absl::StrAppend(&reading.said, line, ": ", MessageOf(note), "\n");
                      });
  while (const std::optional<Record> record = reader.Next()) {
    reading.is_refused[record->line] |= !record->content.ok();
    reading.said += record->content.ok() ? FormatPgn(*record->content)
                                         : MessageOf(reader.Locate(*record)) + "\n";
  }
  return reading;
}

// An error stands for its whole record, which lies somewhere between the good ones on each side.
std::string WithoutRefusedRecords(const std::string& text, const Reading& reading) {
  const std::map<std::int64_t, bool>& records = reading.is_refused;
  std::string kept;
  std::int64_t number = 0;
  for (const absl::string_view line : absl::StrSplit(text, '\n')) {
    auto first = records.lower_bound(++number);
    auto last = records.upper_bound(number);
    if (first != records.begin()) --first;
    if (last != records.end()) ++last;
    if (std::none_of(first, last, [](const auto& record) { return record.second; }))
      absl::StrAppend(&kept, line, "\n");
  }
  return kept;
}

// The name of a column with no cells has nothing to show in a record.
std::string HeadersIn(const std::string& text) {
  std::vector<std::string> lines = absl::StrSplit(text, '\n');
  std::erase_if(lines, std::not_fn(Sheet::WithHeader));
  return absl::StrJoin(lines, "\n");
}

TEST(Accounting, EveryWordEndsUpInARecordOrAMessage) {
  Random random(33);
  constexpr int kFiles = 4'000;
  int without_errors = 0;
  for (int i = 0; i < kFiles; ++i) {
    const std::string good = kGoodFiles[i % kGoodFiles.size()];
    const std::string text = i < std::ssize(kGoodFiles) ? good : Damaged(good, random);
    const Reading reading = ReadInPieces(text, RecordReader::Mode::kGames, text.size());
    const std::string kept = WithoutRefusedRecords(text, reading);
    const bool has_error = kept.size() < text.size();
    ASSERT_FALSE(has_error && text == good) << reading.said;
    without_errors += has_error ? 0 : 1;
    std::map<std::string, int> found = CountWords(reading.said + HeadersIn(text));
    for (const auto& [word, count] : CountWords(kept))
      EXPECT_GE(found[word], count) << word << " is lost from\n" << text << "in\n" << reading.said;
  }
  EXPECT_GT(without_errors, kFiles / 4);  // Or else the reader could pass by refusing everything.
}

TEST(Accounting, TheSameBytesGiveTheSameAnswersInAnyPieces) {
  Random random(34);
  for (int i = 0; i < 600; ++i) {
    const std::string damaged = Damaged(kGoodFiles[i % kGoodFiles.size()], random);
    const std::string line_end = std::array{"\n", "\r\n", "\r"}[random.Below(3)];
    const std::string saved = "\ufeff" + absl::StrJoin(absl::StrSplit(damaged, '\n'), line_end);
    const auto mode = static_cast<RecordReader::Mode>(i % 3);
    ASSERT_EQ(ReadInPieces(saved, mode, 1 + random.Below(5)).said,
              ReadInPieces(damaged, mode, damaged.size()).said)
        << damaged;
  }
}

// Whether the reader returns a record without asking for more than the line.
bool AnswersAtOnce(const std::string& line, RecordReader::Mode mode) {
  int reads = 0;
  const auto read = [&] { return ++reads == 1 ? std::string_view(line) : std::string_view(); };
  return RecordReader(TextFile({.read = read}), mode, {}, [](auto...) {}).Next() && reads == 1;
}

TEST(Accounting, ALineThatCannotGoOnIsAnsweredAtOnce) {
  for (const char* line : {"startpos\n", "startpos moves c5 a1b2\r", "c5 a1b2 *\n", "T3T/5/5 g\n",
                           "{\"moves\":\"c5\"}\n", "{\"moves\":}\n", "fen,name\nstartpos,a\n"})
    EXPECT_TRUE(AnswersAtOnce(line, RecordReader::Mode::kPositions)) << line;
  for (const char* line :
       {"c5 a1b2\n", "1. c5 {open\n", "junk\n", "{\"moves\":\n", "[White \"a\"]\n"}) {
    EXPECT_FALSE(AnswersAtOnce(line, RecordReader::Mode::kPositions)) << line;
    EXPECT_TRUE(AnswersAtOnce(line, RecordReader::Mode::kEachLine)) << line;
  }
}

}  // namespace
}  // namespace baghchal
