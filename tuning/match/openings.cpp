#include "tuning/match/openings.h"

#include <xxhash.h>

#include "absl/strings/str_split.h"
#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/os/input.h"

namespace baghchal {
namespace {

constexpr const char* kBuiltInOpenings =
#include "openings.txt.inc"
    ;
constexpr const char* kOpeningsOfRelease1 =
#include "openings-release-1.txt.inc"
    ;

constexpr std::size_t kMaxOpenings = 1'000'000;

// The match's rules hold, whichever a game's tags name.
absl::StatusOr<Game> AsOpening(const Game& written, const Rules& rules) {
  Game game(written.start(), rules);
  for (const Move move : written.moves()) {
    if (!game.IsLegal(move)) return msg::in_move(FormatMove(move), WhyIllegal(game, move).error);
    game.Play(move);
  }
  if (game.IsOver()) return Refuse("the game is already over");
  return game;
}

absl::StatusOr<std::vector<Game>> ReadOpenings(const std::string& path, const Rules& rules) {
  std::vector<Game> openings;
  ASSIGN_OR_RETURN(RecordReader reader, OpenRecords(path, RecordReader::Mode::kPositions, rules));
  while (const std::optional<Record> record = reader.Next()) {
    if (!record->content.ok()) return reader.Locate(*record);
    absl::StatusOr<Game> opening = AsOpening(record->content->game, rules);
    if (openings.size() == kMaxOpenings) opening = Refuse("there are more than a million openings");
    if (!opening.ok()) return reader.Locate({record->line, opening.status()});
    openings.push_back(*std::move(opening));
  }
  RETURN_IF_ERROR(reader.file().status());
  if (openings.empty()) return Refuse(Printable(path), " has no openings");
  return openings;
}

std::vector<Game> BuiltIn(const char* text, const Rules& rules) {
  std::vector<Game> openings;
  for (const auto line : absl::StrSplit(text, '\n', absl::SkipEmpty())) {
    if (line[0] != '#') openings.emplace_back(ParseFen(std::string(line)).value(), rules);
  }
  return openings;
}

}  // namespace

absl::StatusOr<std::vector<Game>> LoadOpenings(const std::string& source, const Rules& rules) {
  if (source == "startpos") return std::vector{Game(Position(), rules)};
  if (!source.empty()) return ReadOpenings(source, rules);
  return BuiltIn(kBuiltInOpenings, rules);
}

std::vector<Game> OpeningsOfRelease1(const Rules& rules) {
  return BuiltIn(kOpeningsOfRelease1, rules);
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
