// Plays games from the start against an adversary that has the tables and knows the network, and
// that steers towards the network's blind spots.
// Usage: baghchal-adversary TABLES GAMES NODES
#include <algorithm>
#include <atomic>
#include <cmath>
#include <iostream>

#include "absl/strings/str_cat.h"
#include "engine/engine.h"
#include "engine/eval/built_in.h"
#include "engine/oracle/tables_in_memory.h"
#include "engine/rules/movegen.h"
#include "engine/system/parallel.h"
#include "protocol/formats/notation/move_text.h"
#include "protocol/os/output.h"

namespace baghchal {
namespace {

constexpr int kMoveLimit = 60;
constexpr int kTurnsAhead = 2;
constexpr double kNegligible = 0.03;  // A less likely move of the engine's is not followed.

class Adversary {
 public:
  Adversary(const Oracle& oracle, int seed) : oracle_(oracle), random_(seed) {}

  // The drawing move after which the engine is likeliest to go wrong. Noise varies the games.
  Move Choose(const Game& game) {
    std::pair<double, Move> best = {-1, {}};
    for (const Move move : game.LegalMoves()) {
      const Position after = game.position().After(move);
      if (oracle_.Value(after).outcome != Outcome::kDraw) continue;
      const double noise = 1 + random_.Fraction();
      const double danger = game.Occurrences(after) > 0 ? 0 : noise * Danger(after, kTurnsAhead);
      if (danger > best.first) best = {danger, move};
    }
    return best.second;
  }

 private:
  // How much the engine likes the move that leads to `after`. All safe moves are alike to it.
  static double Appeal(const Position& after) {
    const Score score = HasEnded(after) ? kDrawScore : -Evaluate(BuiltInNetwork(), after);
    return std::exp((IsDrawish(score) ? -kSafeMargin : std::min(score, kEvenChance)) /
                    kScorePerLogit);
  }

  // The chance that a player who trusts the network loses a drawn position within `turns` moves.
  double Danger(const Position& position, int turns) const {
    if (HasEnded(position)) return 0;
    std::vector<std::pair<Position, double>> choices;
    double total = 0;
    for (const Move move : GenerateMoves(position)) {
      const Position after = position.After(move);
      total += choices.emplace_back(after, Appeal(after)).second;
    }
    double danger = 0;
    for (const auto& [after, appeal] : choices) {
      if (oracle_.Value(after).outcome == Outcome::kWin) {
        danger += appeal / total;
      } else if (turns > 1 && appeal / total > kNegligible) {
        danger += appeal / total * DangerAfterBestReply(after, turns - 1);
      }
    }
    return danger;
  }

  double DangerAfterBestReply(const Position& position, int turns) const {
    double most = 0;
    for (const Move move : GenerateMoves(position)) {
      if (oracle_.OutcomeOf(position, move) == Outcome::kDraw)
        most = std::max(most, Danger(position.After(move), turns));
    }
    return most;
  }

  const Oracle& oracle_;
  Random random_;
};

// Returns whether the engine made a losing move, and prints the game if so.
bool Loses(const Oracle& oracle, Side side, int seed, std::uint64_t nodes) {
  const std::unique_ptr<Engine> engine =
      Engine::Create({.hash_mebibytes = 4, .seed = seed}).value();
  Adversary adversary(oracle, seed);
  for (Game game(Position(), {.move_limit = kMoveLimit}); !game.IsOver();) {
    if (game.position().to_move() != side) {
      game.Play(adversary.Choose(game));
      continue;
    }
    game.Play(engine->Search(game, {.limits = {.nodes = nodes}}).value().BestMove());
    if (!game.IsOver() && oracle.Value(game.position()).outcome == Outcome::kWin) {
      PrintLine(absl::StrCat("Lost with seed ", seed, ": ", FormatMoves(game.moves())));
      return true;
    }
  }
  return false;
}

void PlayGames(const Oracle& oracle, int games, int nodes) {
  std::array<std::atomic<int>, 2> losses{};
  ParallelFor(games, CoreCount(), [&](int index, int) {
    const auto side = static_cast<Side>(index % 2);
    if (Loses(oracle, side, index + 1, nodes)) ++losses[side];
  });
  std::cout << "Of " << games << " games at " << nodes << " nodes, lost " << losses[kGoats]
            << " as goats and " << losses[kTigers] << " as tigers\n";
}

}  // namespace
}  // namespace baghchal

int main(int argc, char** argv) {
  const int games = argc == 4 ? std::atoi(argv[2]) : 0;
  const int nodes = argc == 4 ? std::atoi(argv[3]) : 0;
  if (games < 1 || nodes < 1) {
    std::cerr << "Usage: baghchal-adversary TABLES GAMES NODES\n";
    return 2;
  }
  const auto oracle = baghchal::TablesInMemory::Load(argv[1], baghchal::BlockedGoats::kDraw,
                                                     baghchal::CoreCount(), [](double) {});
  if (!oracle.ok() || oracle->last_hand() < baghchal::kGoatCount) {
    std::cerr << "The adversary needs the tables of the whole game. " << oracle.status().message()
              << '\n';
    return 1;
  }
  baghchal::PlayGames(*oracle, games, nodes);
}
