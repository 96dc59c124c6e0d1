// Makes openings from the tables.
#include <set>

#include "engine/engine.h"
#include "engine/system/status_macros.h"
#include "messages/match.h"
#include "protocol/formats/notation/fen.h"
#include "protocol/formats/text/words.h"
#include "protocol/os/output.h"
#include "protocol/os/progress_bar.h"
#include "tuning/match/commands.h"

namespace baghchal {
namespace {

// The engine seldom goes wrong in the positions of ordinary games, so hard ones are found by hill
// climbing: change one move of a random game, and keep the change if the last position is drawn and
// at least as hard. The positions on the way to it need not be drawn.
class OpeningClimber {
 public:
  OpeningClimber(const Tablebase& tables, Engine& engine, int seed)
      : tables_(tables), engine_(engine), random_(seed) {}

  // Nothing if the climb gets stuck.
  absl::StatusOr<std::optional<Position>> Climb(Side to_move) {
    const std::size_t goats_placed = random_.Pick(kGoatsPlaced);
    const std::size_t plies = 2 * goats_placed - (to_move == kTigers ? 1 : 0);
    std::set<std::uint64_t> tried;
    Game best;
    int best_difficulty = 0;
    for (int step = 0; step < kMaxSteps; ++step) {
      Game game = Mutate(best, plies);
      const Position position = game.position();
      if (game.IsOver() || !tried.insert(position.Identity()).second) continue;
      if (OutcomeOf(position) != Outcome::kDraw) continue;
      ASSIGN_OR_RETURN(const int difficulty, Difficulty(position));
      if (difficulty < best_difficulty) continue;
      best = std::move(game);
      best_difficulty = difficulty;
      if (difficulty < std::ssize(kTrialNodes)) continue;
      ASSIGN_OR_RETURN(const bool rewards_strength, RewardsStrength(position));
      if (rewards_strength) return position;
    }
    return std::nullopt;
  }

 private:
  // The engine makes most of its mistakes in the middle of the placement phase.
  static constexpr std::array kGoatsPlaced = {7, 8, 9, 10, 11, 12, 13, 14};
  static constexpr int kMaxSteps = 2'000;
  // The budgets are close together, so that a slightly harder position scores higher.
  static constexpr std::array kTrialNodes = {100,   160,   250,   400,   640,    1'000,
                                             1'600, 2'500, 4'000, 6'400, 12'000, 24'000};
  // The weaker side's budget is picked from these, so that the openings suit more than one.
  static constexpr std::array kWeakerNodes = {4'000, 16'000};
  static constexpr int kNodeAdvantage = 4;
  static constexpr int kPlayoutPlies = 14;

  // Replaces one move at random, and any later move that is then illegal or missing.
  Game Mutate(const Game& original, std::size_t plies) {
    const std::span<const Move> moves = original.moves();
    const std::size_t changed = random_.Below(plies);
    Game game;
    for (std::size_t ply = 0; ply < plies && !game.IsOver(); ++ply) {
      const bool is_kept = ply != changed && ply < moves.size() && game.IsLegal(moves[ply]);
      game.Play(is_kept ? moves[ply] : random_.Pick(game.LegalMoves()));
    }
    return game;
  }

  // Searches with growing budgets until one keeps the draw, and returns how many failed. An easy
  // position costs only the shortest search.
  absl::StatusOr<int> Difficulty(const Position& position) {
    int failures = 0;
    for (const int nodes : kTrialNodes) {
      ASSIGN_OR_RETURN(const Move move, Choose(Game(position), nodes));
      if (OutcomeOf(position.After(move)) == Outcome::kDraw) break;
      ++failures;
    }
    return failures;
  }

  // Whether the side to move loses with fewer nodes than its opponent, but not with more. A hard
  // position is not enough: if both engines lose it, or neither does, the pair of games is tied.
  absl::StatusOr<bool> RewardsStrength(const Position& position) {
    const int weaker = random_.Pick(kWeakerNodes);
    const int stronger = kNodeAdvantage * weaker;
    ASSIGN_OR_RETURN(const bool weaker_loses, Loses(position, weaker, stronger));
    if (!weaker_loses) return false;
    ASSIGN_OR_RETURN(const bool stronger_loses, Loses(position, stronger, weaker));
    return !stronger_loses;
  }

  // Whether the side to move goes wrong at once, and stays lost throughout a short playout.
  absl::StatusOr<bool> Loses(const Position& position, int nodes, int opponent_nodes) {
    Game game(position);
    for (int ply = 0; ply < kPlayoutPlies && !game.IsOver(); ++ply) {
      const bool is_own_move = ply % 2 == 0;
      ASSIGN_OR_RETURN(const Move move, Choose(game, is_own_move ? nodes : opponent_nodes));
      game.Play(move);
      if (OutcomeOf(game.position()) != (is_own_move ? Outcome::kWin : Outcome::kLoss))
        return false;
    }
    return true;
  }

  // Half of the searches set traps, so that the openings do not depend on one style of play.
  absl::StatusOr<Move> Choose(const Game& game, int nodes) {
    engine_.ClearHash();
    const SearchRequest request = {.limits = {.nodes = nodes}, .traps = random_.Chance(0.5)};
    ASSIGN_OR_RETURN(const Report report, engine_.Search(game, request));
    return report.BestMove();
  }

  // A file that cannot be read is dropped from the tables, which PrintOpenings notices.
  Outcome OutcomeOf(const Position& position) const {
    return tables_.Probe(position, BlockedGoats::kDraw).value_or(ExactValue()).outcome;
  }

  const Tablebase& tables_;
  Engine& engine_;
  Random random_;
};

}  // namespace

absl::Status PrintOpenings(int count, const MatchRequest& request) {
  const int seed = request.settings.seed;
  ASSIGN_OR_RETURN(const std::filesystem::path folder, TableFolder(request.tables));
  const Tablebase tables(folder);
  ASSIGN_OR_RETURN(const auto engine, Engine::Create({.hash_mebibytes = 1, .seed = seed}));
  OpeningClimber climber(tables, *engine, seed);
  ProgressBar progress("Openings");
  std::vector<Position> openings;
  std::set<std::uint64_t> seen;
  while (std::ssize(openings) < count) {
    ASSIGN_OR_RETURN(const std::optional<Position> opening,
                     climber.Climb(openings.size() % 2 == 0 ? kGoats : kTigers));
    if (!tables.HasWholeGame(BlockedGoats::kDraw)) return msg::openings_need_tables();
    if (!opening || seen.contains(opening->Identity())) continue;
    for (const Symmetry symmetry : kSymmetries) seen.insert(symmetry(*opening).Identity());
    openings.push_back(*opening);
    progress.Show(static_cast<double>(openings.size()) / count);
  }
  PrintLine(absl::StrCat("# Drawn, but easy to go wrong in: baghchal-match openings --count ",
                         count, " --seed ", seed));
  for (const Position& position : openings) PrintLine(FormatFen(position));
  return absl::OkStatus();
}

}  // namespace baghchal
