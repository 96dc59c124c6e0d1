#include "engine/oracle/model_games.h"

#include <algorithm>
#include <array>

namespace baghchal {
namespace {

constexpr int kMaxPlies = 80;
constexpr double kChanceOfMindingCaptures = 0.9;
constexpr int kMaxNoise = 2 * kEvenChance;

class ModelPlayer {
 public:
  ModelPlayer(const Oracle& oracle, const Network* network, Random& random)
      : oracle_(oracle),
        random_(random),
        accuracy_(random.Below(3) == 0 ? 0.6 : 0.97),
        network_(random.Chance(0.5) ? network : nullptr),
        max_noise_(1 + random.Below(1 + random.Below(kMaxNoise))) {}

  Move Choose(const Position& position) {
    const MoveList moves = InOrderOfPreference(position);
    if (!oracle_.Covers(position) || !random_.Chance(accuracy_)) return moves[0];
    const Outcome result = oracle_.Value(position).outcome;
    return *std::ranges::find_if(
        moves, [&](Move move) { return oracle_.OutcomeOf(position, move) == result; });
  }

 private:
  MoveList InOrderOfPreference(const Position& position) {
    const bool minds_captures = random_.Chance(kChanceOfMindingCaptures);
    const auto preference = [&](Move move) -> int {
      const Position child = position.After(move);
      const int noise = static_cast<int>(random_.Below(max_noise_));
      if (network_ != nullptr) return HasEnded(child) ? 0 : noise - Evaluate(*network_, child);
      const bool is_natural =
          position.to_move() == kTigers ? move.IsJump() : CaptureLandings(child) == 0;
      return minds_captures && is_natural ? 1 : 0;
    };
    MoveList moves = GenerateMoves(position);
    random_.Shuffle(moves);
    std::array<std::pair<int, int>, MoveList::kCapacity> order;
    for (int i = 0; i < moves.size(); ++i) order[i] = {-preference(moves[i]), i};
    std::sort(order.begin(), order.begin() + moves.size());
    MoveList ordered;
    for (int i = 0; i < moves.size(); ++i) ordered.push_back(moves[order[i].second]);
    return ordered;
  }

  const Oracle& oracle_;
  Random& random_;
  const double accuracy_;
  const Network* const network_;
  const std::size_t max_noise_;
};

}  // namespace

std::vector<Position> PlayModelGame(const Oracle& oracle, const Network* network, Random& random,
                                    int least_hand) {
  std::array players = {ModelPlayer(oracle, network, random), ModelPlayer(oracle, network, random)};
  std::vector<Position> positions;
  Position position;
  for (int ply = 0; ply < kMaxPlies && !HasEnded(position); ++ply) {
    if (position.in_hand() < least_hand) break;
    if (oracle.Covers(position)) positions.push_back(position);
    position = position.After(players[position.to_move()].Choose(position));
  }
  return positions;
}

}  // namespace baghchal
