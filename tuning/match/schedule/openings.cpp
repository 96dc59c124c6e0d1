#include "tuning/match/schedule/openings.h"

#include <xxhash.h>

#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "messages/match.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/formats/text/words.h"
#include "protocol/os/input.h"

namespace baghchal {
namespace {

constexpr const char* kBuiltInOpenings =
#include "openings.txt.inc"
    ;

constexpr std::size_t kMaxOpenings = 1'000'000;

// Replays the game under the match's rules, whatever rules its tags name.
absl::StatusOr<Game> AsOpening(const Game& written, const Rules& rules) {
  Game game(written.start(), rules);
  for (const Move move : written.moves()) {
    if (!game.IsLegal(move)) return msg::in_move(FormatMove(move), WhyIllegal(game, move).error);
    game.Play(move);
  }
  if (game.IsOver()) return msg::opening_is_over();
  return game;
}

}  // namespace

absl::StatusOr<std::vector<Game>> LoadOpenings(const std::string& source, const Rules& rules) {
  if (source == "startpos") return std::vector{Game(Position(), rules)};
  ASSIGN_OR_RETURN(TextFile file, source.empty()
                                      ? TextFile::Holding("openings.txt", kBuiltInOpenings)
                                      : OpenTextFile(source));
  RecordReader reader = RecordsIn(std::move(file), RecordReader::Mode::kPositions, rules);
  std::vector<Game> openings;
  while (const std::optional<Record> record = reader.Next()) {
    if (!record->content.ok()) return reader.Locate(*record);
    absl::StatusOr<Game> opening = AsOpening(record->content->game, rules);
    if (openings.size() == kMaxOpenings) opening = msg::too_many_openings();
    if (!opening.ok()) return reader.Locate({record->line, opening.status()});
    openings.push_back(*std::move(opening));
  }
  RETURN_IF_ERROR(reader.file().status());
  if (openings.empty()) return msg::no_openings(Printable(source));
  return openings;
}

std::string FormatOpenings(const std::vector<Game>& openings) {
  std::string text;
  for (const Game& game : openings) {
    absl::StrAppend(&text, FormatFen(game.start()), game.moves().empty() ? "" : " moves ",
                    FormatMoves(game.moves()), "\n");
  }
  return text;
}

std::uint64_t ChecksumOf(const std::vector<Game>& openings) {
  std::uint64_t checksum = 0;
  for (const Game& game : openings) {
    const std::string text = FormatFen(game.start()) + " " + FormatMoves(game.moves());
    checksum = XXH3_64bits_withSeed(text.data(), text.size(), checksum);
  }
  return checksum;
}

}  // namespace baghchal
