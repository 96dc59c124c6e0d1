#include "tuning/train/pressure_games.h"

#include <algorithm>
#include <cmath>

#include "engine/rules/movegen.h"
#include "engine/search/pressure_tree.h"

namespace baghchal {
namespace {

constexpr int kMaxQuietPlies = 40;
// The opponents' noise already varies the games. Exploring more made the learner weaker.
constexpr double kExplorationChance = 0.01;
constexpr double kMaxNoise = 0.1;  // The most that is added to a move's odds, as a share of them.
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

// With `random`, the choice varies among moves of nearly equal pressure.
Move MostPressing(const Position& position, const MoveList& moves, const Networks& networks,
                  Random* random = nullptr) {
  std::pair<double, Move> best = {-1, {}};
  for (const Move move : moves) {
    const Position after = position.After(move);
    const double value = HasEnded(after) ? 0 : PressureOn(after, networks);
    // The noise acts on the odds, so that it explores as much near 1 as near 0.
    const double noise = random != nullptr ? kMaxNoise * random->Fraction() : 0;
    const double odds = value / (1 - value) * (1 + noise);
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

// What would follow each of `replies`. The game is left as it was.
PressureGame::Turn TryReplies(const Oracle& oracle, const Networks& networks, Game& game,
                              const std::vector<Move>& replies) {
  PressureGame::Turn turn = {game.position()};
  for (const Move reply : game.LegalMoves()) {
    const auto count = static_cast<int>(std::ranges::count(replies, reply));
    if (count == 0) continue;
    game.Play(reply);
    if (oracle.Value(game.position()).outcome == Outcome::kWin) {
      turn.losing_replies += count;
    } else if (!game.IsOver()) {
      const MoveList answers = Candidates(oracle, networks.evaluation, game);
      const Position after =
          game.position().After(MostPressing(game.position(), answers, networks));
      if (!HasEnded(after) && game.Occurrences(after) == 0) turn.sequels.push_back({after, count});
    }
    game.Undo();
  }
  return turn;
}

}  // namespace

PressureGame PlayPressureGame(const Oracle& oracle, const Networks& networks, Side side,
                              bool has_teacher, FalliblePlayer& opponent, Random& random) {
  PressureGame record;
  Game game = RandomOpening(oracle, networks.evaluation, random);
  while (!record.opponent_erred && !game.IsOver() && game.quiet_plies() < kMaxQuietPlies) {
    if (game.position().to_move() == side) {
      const MoveList moves = Candidates(oracle, networks.evaluation, game);
      const Move preferred = has_teacher ? opponent.Choices(game, moves, 1).front()
                                         : MostPressing(game.position(), moves, networks, &random);
      game.Play(random.Chance(kExplorationChance) ? random.Pick(moves) : preferred);
    } else {
      const std::vector<Move> replies = opponent.Choices(game, game.LegalMoves(), kRepliesTried);
      record.turns.push_back(TryReplies(oracle, networks, game, replies));
      game.Play(replies.front());
      record.opponent_erred = oracle.Value(game.position()).outcome == Outcome::kWin;
    }
  }
  return record;
}

void AddPressureSamples(const PressureGame& game, const Networks& networks,
                        std::vector<PressureSample>& samples) {
  double later_error = 0;
  for (std::size_t index = game.turns.size(); index-- > 0;) {
    const PressureGame::Turn& turn = game.turns[index];
    double total = turn.losing_replies;
    for (const auto& [position, replies] : turn.sequels)
      total += replies * DiscountAt(position) * PressureOn(position, networks);
    const double target = total / kRepliesTried + kLambda * DiscountAt(turn.position) * later_error;
    samples.push_back({turn.position, static_cast<float>(target)});
    later_error = target - PressureOn(turn.position, networks);
  }
}

}  // namespace baghchal
