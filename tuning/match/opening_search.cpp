// Makes openings from the tables.
#include "absl/container/flat_hash_set.h"
#include "engine/oracle/tables_in_memory.h"
#include "engine/system/parallel.h"
#include "engine/system/random.h"
#include "engine/system/resources.h"
#include "engine/system/status_macros.h"
#include "messages/match.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/os/output.h"
#include "protocol/os/progress_bar.h"
#include "tuning/match/commands.h"
#include "tuning/match/narrow_lines.h"

namespace baghchal {
namespace {

// Engines make most of their mistakes in the middle of the placement phase, with few goats
// captured.
constexpr std::array kGoatsPlaced = {7, 8, 9, 10, 11, 12, 13};
constexpr int kMostCaptured = 1;
constexpr int kClimbsPerOpening = 6;
constexpr int kStepsPerClimb = 4'000;

struct Candidate {
  Game game;
  double narrowness = 0;
};

// Replaces one move at random, and any later move that is then illegal or missing.
Game Mutate(const Game& original, std::size_t plies, Random& random) {
  const std::span<const Move> moves = original.moves();
  const std::size_t changed = random.Below(plies);
  Game game;
  for (std::size_t ply = 0; ply < plies && !game.IsOver(); ++ply) {
    const bool is_kept = ply != changed && ply < moves.size() && game.IsLegal(moves[ply]);
    game.Play(is_kept ? moves[ply] : random.Pick(game.LegalMoves()));
  }
  return game;
}

// Narrow positions are rare, so they are found by hill climbing. It changes the moves of a game,
// not the pieces of a position, so that play can reach the result.
Candidate Climb(const Oracle& oracle, std::size_t plies, Random& random) {
  absl::flat_hash_set<std::uint64_t> tried;
  Candidate best;
  for (int step = 0; step < kStepsPerClimb; ++step) {
    Game game = Mutate(best.game, plies, random);
    const Position position = game.position();
    if (position.captured() > kMostCaptured || !tried.insert(position.Identity()).second) continue;
    const double narrowness = Narrowness(oracle, position);
    if (narrowness > 0 && narrowness >= best.narrowness) best = {std::move(game), narrowness};
  }
  return best;
}

// The best of several climbs, which take turns to have the goats and the tigers to move.
Position FindOpening(const Oracle& oracle, std::uint64_t seed) {
  Random random(seed);
  const std::size_t goats_placed = random.Pick(kGoatsPlaced);
  Candidate best;
  for (int climbs = 0; climbs < kClimbsPerOpening || best.narrowness == 0; ++climbs) {
    Candidate candidate = Climb(oracle, 2 * goats_placed - climbs % 2, random);
    if (candidate.narrowness > best.narrowness) best = std::move(candidate);
  }
  return best.game.position();
}

std::vector<Position> FindOpenings(const Oracle& oracle, int count, int seed, int threads) {
  ProgressBar progress("Openings");
  std::vector<Position> openings;
  absl::flat_hash_set<std::uint64_t> seen;
  std::vector<Position> batch(16 * static_cast<std::size_t>(threads));
  for (auto first_seed = static_cast<std::uint64_t>(seed) << 32; std::ssize(openings) < count;
       first_seed += batch.size()) {
    ParallelFor(static_cast<int>(batch.size()), threads,
                [&](int index, int) { batch[index] = FindOpening(oracle, first_seed + index); });
    for (const Position& position : batch) {
      // Two openings are as good as one if their only moves lead to the same position.
      const Position next = position.After(*OnlyMove(oracle, position, Outcome::kDraw));
      if (seen.insert(LeastIdentity(next)).second) openings.push_back(position);
    }
    progress.Show(static_cast<double>(openings.size()) / count);
  }
  openings.resize(count);
  return openings;
}

absl::StatusOr<TablesInMemory> LoadWholeGame(const std::string& tables_option, int threads) {
  ASSIGN_OR_RETURN(const std::filesystem::path folder, TableFolder(tables_option));
  if (!Tablebase(folder).HasWholeGame(BlockedGoats::kDraw)) return msg::openings_need_tables();
  ProgressBar bar("Reading the tables");
  return TablesInMemory::Load(folder, BlockedGoats::kDraw, threads,
                              [&](double done) { bar.Show(done); });
}

}  // namespace

absl::Status PrintOpenings(int count, const MatchRequest& request) {
  const int seed = request.settings.seed;
  const int threads = CoreCount();
  ASSIGN_OR_RETURN(const TablesInMemory oracle, LoadWholeGame(request.tables, threads));
  const std::vector<Position> openings = FindOpenings(oracle, count, seed, threads);
  PrintLine(absl::StrCat("# Drawn, but easy to go wrong in: baghchal-match openings --count ",
                         count, " --seed ", seed));
  for (const Position& position : openings) PrintLine(FormatFen(position));
  return absl::OkStatus();
}

}  // namespace baghchal
