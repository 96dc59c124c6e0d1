#include "tuning/match/opening_search.h"

#include <set>

#include "engine/engine.h"
#include "engine/system/status_macros.h"
#include "protocol/text/words.h"

namespace baghchal {
namespace {

constexpr int kMinPlies = 6;
constexpr int kMaxPlies = 20;
constexpr int kShortSearch = 4;

absl::StatusOr<std::vector<Move>> DrawingMoves(const Tablebase& tables, const Game& game) {
  std::vector<Move> moves;
  for (const Move move : game.LegalMoves()) {
    const std::optional<TableValue> value =
        tables.Probe(game.position().After(move), BlockedGoats::kDraw);
    if (!value) return Refuse("openings need the tables of the whole game; run: baghchal solve");
    if (value->outcome == Outcome::kDraw) moves.push_back(move);
  }
  return moves;
}

}  // namespace

// Both sides keep the draw, mostly with the short search's move so that the positions are natural.
absl::StatusOr<std::vector<Position>> FindOpenings(const Tablebase& tables, int count, int seed) {
  ASSIGN_OR_RETURN(const auto engine, Engine::Create({.hash_mebibytes = 1, .seed = seed}));
  Random random(seed);
  std::vector<Position> openings;
  std::set<std::uint64_t> seen;
  while (std::ssize(openings) < count) {
    for (Game game; game.moves().size() <= kMaxPlies && !game.IsOver();) {
      ASSIGN_OR_RETURN(const std::vector<Move> drawing, DrawingMoves(tables, game));
      ASSIGN_OR_RETURN(const Report report,
                       engine->Search(game, {.limits = {.depth = kShortSearch}, .traps = false}));
      const Move choice = report.BestMove();
      const bool goes_wrong = std::ranges::count(drawing, choice) == 0;
      if (goes_wrong && game.moves().size() >= kMinPlies &&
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
