// The input is a file of games or positions, in any notation.
#include <algorithm>

#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/obx.h"
#include "protocol/formats/notation/pypi.h"
#include "protocol/formats/records/pgn_writer.h"
#include "protocol/formats/records/record_reader.h"
#include "tests/fuzz/harness.h"
#include "tests/fuzz/targets.h"
#include "tests/support/files.h"

namespace baghchal {
namespace {

using Mode = RecordReader::Mode;

std::vector<GameRecord> GamesIn(std::string_view text, Mode mode) {
  RecordReader reader(TextFile::Holding("text", std::string(text)), mode, {},
                      [](std::int64_t, const absl::Status& note) {
                        RequirePrintable(std::string(note.message()));
                      });
  std::vector<GameRecord> games;
  while (std::optional<Record> record = reader.Next()) {
    if (record->content.ok()) {
      games.push_back(*std::move(record->content));
    } else {
      RequireNames(reader.Locate(*record), "text:");
    }
  }
  return games;
}

void RequireReadsBack(const Game& game, const std::string& text) {
  const std::vector<GameRecord> again = GamesIn(text, Mode::kGames);
  Require(again.size() == 1 && std::ranges::equal(again[0].game.positions(), game.positions()),
          "what is written reads back the same:\n" + text);
}

void RequireKeepsEverything(const GameRecord& record, PgnDialect dialect) {
  const std::string text = FormatPgn(record, dialect);
  RequireReadsBack(record.game, text);
  Require(FormatPgn(GamesIn(text, Mode::kGames).front(), dialect) == text,
          "tags, marks, comments and variations read back the same:\n" + text);
}

}  // namespace

void FuzzNotations(std::string_view input) {
  for (const GameRecord& record : GamesIn(input, Mode::kPositions)) {
    const Position& position = record.game.position();
    Require(ParseFen(FormatFen(position)).value() == position, "a FEN reads back the same");
  }
  for (const GameRecord& record : GamesIn(input, Mode::kGames)) {
    RequireKeepsEverything(record, PgnDialect::kOurs);
    RequireKeepsEverything(record, PgnDialect::kXboard);
    RequireReadsBack(record.game, obx::FormatGame(record.game));
    RequireReadsBack(record.game, pypi::FormatGame(record.game, record.Result()));
  }

  static const ScratchFolder kFolder;
  WriteWhole(kFolder / "suite", std::string(input));
  RequireNames(ReadSuite(kFolder / "suite").status(), kFolder / "suite");
}

}  // namespace baghchal
