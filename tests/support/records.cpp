#include "tests/support/records.h"

#include <gtest/gtest.h>

#include "absl/strings/str_cat.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/records/pgn_writer.h"
#include "tests/support/files.h"
#include "tests/support/games.h"

namespace baghchal {
namespace {

std::string OneOf(Random& random, const std::vector<std::string>& choices) {
  return choices[random.Below(choices.size())];
}

std::string AwkwardText(Random& random, int max_words = 30) {
  std::vector<std::string> words(1 + random.Below(random.Below(4) == 0 ? max_words : 3));
  for (std::string& word : words) {
    word =
        OneOf(random, {"good",           "राम",           "1.",  "c3", "1-0", "*", "(", ")",  "{",
                       "[Event",         "\"x\"]",        "”]",  "\\", "%",   "#", ";", "$1", "–",
                       "[%clk 0:01:00]", "T3T/5/5/5/T3T", "=1+1"});
  }
  return JoinWords(words) + (words.size() < 4 && random.Below(8) == 0 ? " }" : "");
}

// Plays on from the game's last position, and annotates the new moves.
Annotations PlayAnnotated(Random& random, Game& game, std::size_t max_plies, int depth) {
  Annotations annotations;
  if (random.Below(4) == 0) annotations[0].comments = {AwkwardText(random)};
  for (std::size_t plies = 1; plies <= max_plies && !game.LegalMoves().empty(); ++plies) {
    while (random.Below(4) == 0) {
      annotations[plies].marks.push_back(OneOf(random, {"!", "?", "??", "!?", "+", "$2", "$146"}));
    }
    while (random.Below(4) == 0) annotations[plies].comments.push_back(AwkwardText(random));
    while (depth > 0 && random.Below(5) == 0) {
      Game other = game;
      const Annotations inner = PlayAnnotated(random, other, 1 + random.Below(4), depth - 1);
      const std::span<const Move> moves = other.moves().subspan(game.moves().size());
      annotations[plies].variations.push_back({{moves.begin(), moves.end()}, inner});
    }
    game.Play(random.Pick(game.LegalMoves()));
  }
  return annotations;
}

}  // namespace

std::string Brief(const Game& game) {
  return (game.start() == Position() ? "" : FormatFen(game.start()) + ";") +
         FormatMoves(game.moves());
}

std::vector<std::string> Read(const std::string& text, RecordReader::Mode mode) {
  std::vector<std::string> seen;
  RecordReader reader(TextFile::Holding("f", text), mode, {},
                      [&](std::int64_t line, const absl::Status& warning) {
                        const std::string note = MessageOf(warning);
                        seen.push_back(absl::StrCat("note ", line, ": ", note));
                      });
  while (const std::optional<Record> record = reader.Next())
    seen.push_back(record->content.ok() ? Brief(record->content->game)
                                        : MessageOf(reader.Locate(*record)));
  if (!reader.file().status().ok()) seen.push_back(MessageOf(reader.file().status()));
  return seen;
}

std::vector<std::string> WithoutNotes(std::vector<std::string> seen) {
  std::erase_if(seen, [](const std::string& entry) { return entry.starts_with("note "); });
  return seen;
}

GameRecord ReadFirst(const std::string& text) {
  return RecordReader(TextFile::Holding("f", text), RecordReader::Mode::kGames, {}, [](auto...) {})
      .Next()
      .value()
      .content.value();
}

std::string Input(const std::string& name) { return ReadWhole(DataFile("inputs/" + name)); }

std::string Movetext(const GameRecord& record) {
  const std::string pgn = FormatPgn(record);
  return JoinWords(SplitWords(pgn.substr(pgn.find("\n\n"))));
}

GameRecord RandomRecord(Random& random) {
  const Game source = RandomGame(random);
  const Rules rules = {BlockedGoats(random.Below(2)), Repetition(random.Below(2)),
                       static_cast<int>(10 * random.Below(3))};
  GameRecord record = {Game(
      source.positions()[random.Below(2) == 0 ? 0 : random.Below(source.moves().size())], rules)};
  for (const char* name : {"Opening", "Black", "Event", "White", "Own_tag2"}) {
    if (random.Below(2) == 0) record.SetTag(name, AwkwardText(random, 3));
  }
  record.annotations = PlayAnnotated(random, record.game, random.Below(30), 3);
  if (!record.game.IsOver() && random.Below(2) == 0)
    record.stated_result = OneOf(random, {"1-0", "0-1", "1/2-1/2"});
  return record;
}

void ExpectSameRecord(const GameRecord& read, const GameRecord& original) {
  SCOPED_TRACE(FormatPgn(original));
  EXPECT_EQ(Brief(read.game), Brief(original.game));
  EXPECT_TRUE(read.game.rules() == original.game.rules());
  EXPECT_EQ(read.Result(), original.Result());
  for (const auto& [name, value] : original.tags) EXPECT_EQ(read.Tag(name), value);
  for (std::size_t plies = 0; plies <= original.game.moves().size(); ++plies)
    EXPECT_TRUE(AnnotationAt(read.annotations, plies) == AnnotationAt(original.annotations, plies));
}

}  // namespace baghchal
