#include "tuning/match/openings.h"

#include <xxhash.h>

#include <set>

#include "absl/strings/str_split.h"
#include "engine/engine.h"
#include "engine/system/status_macros.h"
#include "protocol/notation/fen.h"
#include "protocol/notation/game_text.h"
#include "protocol/notation/move_text.h"
#include "protocol/notation/position_file.h"

namespace baghchal {
namespace {

constexpr const char* kBuiltInOpenings =
#include "openings.inc"
    ;

constexpr int kFewestPlies = 6;
constexpr int kMostPlies = 20;
constexpr int kShortSearch = 4;

absl::StatusOr<std::vector<Game>> ReadOpenings(const std::string& path, const Rules& rules) {
  std::vector<Game> openings;
  ASSIGN_OR_RETURN(const std::unique_ptr<PositionFile> file, PositionFile::Open(path, rules));
  while (std::optional<PositionFile::Entry> entry = file->Next()) {
    if (entry->game.ok() && entry->game->IsOver()) entry->game = Refuse("the game is already over");
    if (!entry->game.ok()) return file->Locate(*entry);
    openings.push_back(*std::move(entry->game));
  }
  RETURN_IF_ERROR(file->status());
  if (openings.empty()) return Refuse(Printable(path), " has no openings");
  return openings;
}

absl::StatusOr<std::vector<Move>> DrawingMoves(const Tablebase& tables, const Game& game) {
  std::vector<Move> moves;
  for (const Move move : game.LegalMoves()) {
    const std::optional<TableValue> value = tables.Probe(game.position().After(move));
    if (!value) return Refuse("openings need the tables of the whole game; run: baghchal solve");
    if (value->outcome == Outcome::kDraw) moves.push_back(move);
  }
  return moves;
}

}  // namespace

absl::StatusOr<std::vector<Game>> LoadOpenings(const std::string& source, const Rules& rules) {
  if (source == "startpos") return std::vector{Game(Position(), rules)};
  if (!source.empty()) return ReadOpenings(source, rules);
  std::vector<Game> openings;
  for (const auto line : absl::StrSplit(kBuiltInOpenings, '\n', absl::SkipEmpty())) {
    if (line[0] != '#') openings.emplace_back(ParseFen(std::string(line)).value(), rules);
  }
  return openings;
}

std::uint64_t ChecksumOf(const std::vector<Game>& openings) {
  std::uint64_t checksum = 0;
  for (const Game& game : openings) {
    const std::string text = FormatFen(game.start()) + " " + FormatMoves(game.moves());
    checksum = XXH3_64bits_withSeed(text.data(), text.size(), checksum);
  }
  return checksum;
}

// Both sides keep the draw, mostly with the short search's move so that the positions are natural.
absl::StatusOr<std::vector<Position>> FindOpenings(const Tablebase& tables, int count, int seed) {
  ASSIGN_OR_RETURN(const auto engine,
                   Engine::Create({.hash_mebibytes = 1, .seed = seed, .tables = kNoTables}));
  Random random(seed);
  std::vector<Position> openings;
  std::set<std::uint64_t> seen;
  while (std::ssize(openings) < count) {
    for (Game game; game.moves().size() <= kMostPlies && !game.IsOver();) {
      ASSIGN_OR_RETURN(const std::vector<Move> drawing, DrawingMoves(tables, game));
      const Move choice = engine->Search(game, {.depth = kShortSearch}).BestMove();
      const bool goes_wrong = std::ranges::count(drawing, choice) == 0;
      if (goes_wrong && game.moves().size() >= kFewestPlies &&

          !seen.contains(game.position().Identity())) {
        for (const Symmetry symmetry : kSymmetries)
          seen.insert(symmetry(game.position()).Identity());
        openings.push_back(game.position());
        break;
      }
      game.Play(goes_wrong || random.Chance(0.4) ? random.Pick(drawing) : choice);
    }
  }
  return openings;
}

}  // namespace baghchal
