#include "tuning/train/pressure_games.h"

#include <algorithm>
#include <cmath>

#include "engine/rules/movegen.h"
#include "engine/search/pressure_tree.h"

namespace baghchal {
namespace {

constexpr int kMaxQuietPlies = 30;
constexpr double kExplorationChance = 0.04;
constexpr double kNoise = 0.1;  // The greatest relative error added to a move's pressure.
constexpr double kLambda = 0.75;

// The drawing moves that the engine would consider without tables, or else the safest one.
MoveList Candidates(const Oracle& oracle, const Network& network, const Game& game) {
  MoveList candidates;
  ScoredMove safest = {{}, -kInfinity};
  for (const Move move : game.LegalMoves()) {
    const Position after = game.position().After(move);
    if (oracle.Value(after).outcome != Outcome::kDraw) continue;
    const Score score = HasEnded(after) ? kDrawScore : -Evaluate(network, after);
    if (score > safest.score) safest = {move, score};
    if (score > -kSafeMargin && game.Occurrences(after) == 0) candidates.push_back(move);
  }
  if (candidates.empty()) candidates.push_back(safest.move);
  return candidates;
}

Move MostPressing(const Position& position, const MoveList& moves, const Networks& networks,
                  Random& random) {
  std::pair<double, Move> best = {-1, {}};
  for (const Move move : moves) {
    const Position after = position.After(move);
    const double value = HasEnded(after) ? 0 : PressureOn(after, networks);
    // The noise acts on the odds, so that it explores as much near 1 as near 0.
    const double odds = value / (1 - value) * (1 + 2 * kNoise * random.Fraction());
    if (odds > best.first) best = {odds, move};
  }
  return best.second;
}

// The start position, or sometimes one after random moves that keep the draw.
Game RandomOpening(const Oracle& oracle, const Network& network, Random& random) {
  Game game;
  const std::size_t plies = random.Chance(0.7) ? 0 : random.Below(1 + random.Below(30));
  while (game.moves().size() < plies && !game.IsOver())
    game.Play(random.Pick(Candidates(oracle, network, game)));
  return game;
}

}  // namespace

PressureGame PlayPressureGame(const Oracle& oracle, const Networks& networks, Side side,
                              bool has_teacher, FalliblePlayer& opponent, Random& random) {
  PressureGame record;
  Game game = RandomOpening(oracle, networks.evaluation, random);
  while (game.quiet_plies() < kMaxQuietPlies) {
    const Position position = game.position();
    if (position.to_move() != side) {
      game.Play(opponent.Choose(game, game.LegalMoves()));
      if (oracle.Value(game.position()).outcome == Outcome::kWin) {
        record.ending = PressureGame::Ending::kOpponentErred;
        break;
      }
    } else {
      const MoveList moves = Candidates(oracle, networks.evaluation, game);
      const Move preferred = has_teacher ? opponent.Choose(game, moves)
                                         : MostPressing(position, moves, networks, random);
      game.Play(random.Chance(kExplorationChance) ? random.Pick(moves) : preferred);
      if (!HasEnded(game.position()) && !HasEnded(position.After(preferred)))
        record.turns.push_back({game.position(), position.After(preferred)});
    }
    if (HasEnded(game.position())) record.ending = PressureGame::Ending::kDrawn;
    if (game.IsOver()) break;
  }
  return record;
}

void AddPressureSamples(const PressureGame& game, const Networks& networks,
                        std::vector<PressureSample>& samples) {
  std::optional<double> target;
  if (game.ending != PressureGame::Ending::kCutShort)
    target = game.ending == PressureGame::Ending::kOpponentErred ? 1 : 0;
  for (std::size_t index = game.turns.size(); index-- > 0;) {
    const auto& [played, preferred] = game.turns[index];
    if (target) samples.push_back({played, static_cast<float>(*target)});
    const double estimate = PressureOn(preferred, networks);
    // What followed an exploring move says nothing about the preferred one.
    const bool follows = target && played == preferred;
    target = DiscountAt(played) * (follows ? std::lerp(estimate, *target, kLambda) : estimate);
  }
}

}  // namespace baghchal
