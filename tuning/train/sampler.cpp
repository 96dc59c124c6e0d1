#include "tuning/train/sampler.h"

#include <algorithm>

#include "engine/oracle/model_games.h"
#include "engine/system/parallel.h"
#include "tuning/train/loss.h"

namespace baghchal {
namespace {

constexpr std::size_t kSamplesPerJob = 20'000;
constexpr int kLongestLine = 24;
constexpr int kLongWin = 30;  // In plies. A search needs no help with much shorter wins.
constexpr int kMaxNoiseInALine = 3 * kEvenChance;
constexpr float kErrorAlwaysKept = 0.1F;
constexpr int kMaxRarity = 32;

// Late positions start fewer lines: the search seldom errs there, and earlier lines reach them too.
double ChanceOfStarting(const Position& position) {
  if (position.IsSlidingPhase()) return 0.25;
  return position.in_hand() < 5 ? 0.5 : 1;
}

class Sampler {
 public:
  Sampler(const Oracle& oracle, const Network& network, std::uint64_t seed, std::span<Sample> room)
      : oracle_(oracle), network_(network), random_(seed), unfilled_(room) {}

  void Fill() {
    while (!unfilled_.empty()) {
      const std::vector<Position> game = PlayModelGame(oracle_, &network_, random_);
      for (const Position& position : game) {
        if (random_.Chance(ChanceOfStarting(position) * ChanceOfGoingOn(position)))
          Explore(position);
      }
      const auto long_win = std::ranges::find_if(game, [&](const Position& position) {
        return position.IsSlidingPhase() && oracle_.Value(position).plies >= kLongWin;
      });
      if (long_win != game.end()) PlayOut(*long_win);
    }
  }

 private:
  // Follows one line as alpha-beta would: one side tries moves that look a little worse than its
  // best, and the other answers with its best. That also seeks out what the network overrates.
  void Explore(Position position) {
    const auto trying_side = static_cast<Side>(random_.Below(2));
    const std::size_t max_noise = 1 + random_.Below(1 + random_.Below(kMaxNoiseInALine));
    for (auto plies = random_.Below(kLongestLine) + 1; plies > 0; --plies) {
      const std::size_t noise = position.to_move() == trying_side ? max_noise : 1;
      position = BestChild(position, [&](const Position&, Score score) {
        return score + static_cast<Score>(random_.Below(noise));
      });
      if (HasEnded(position) || !random_.Chance(ChanceOfGoingOn(position))) return;
    }
  }

  // A search spends its time where the result is in doubt, so a line ends sooner in clear
  // positions.
  double ChanceOfGoingOn(const Position& position) const {
    const Score score = Evaluate(network_, position);
    return std::abs(std::abs(score) - kEvenChance) < kEvenChance / 2 ? 1 : 0.5;
  }

  // Plays a won position out against the longest defence, with the winner often trusting the
  // network. Long wins pass through the same few positions, whose distances must be known well.
  void PlayOut(Position position) {
    for (int ply = 0; ply < kLongestWin; ++ply) {
      const ExactValue value = oracle_.Value(position);
      if (value.plies < kLongWin / 2) return;
      const bool trusts_network = value.outcome == Outcome::kWin && random_.Chance(0.5);
      position = BestChild(position, [&](const Position& child, Score score) {
        return trusts_network ? score : oracle_.Value(child).SortKey();
      });
    }
  }

  // The child with the least rank(child, its score). Every child is a candidate for a sample.
  template <typename Rank>
  Position BestChild(const Position& parent, Rank rank) {
    Position best = parent;
    int least = kInfinity;
    for (const Move move : GenerateMoves(parent)) {
      const Position child = parent.After(move);
      if (HasEnded(child)) return child;
      const Score score = Evaluate(network_, child);
      MaybeKeep(child, score);
      const int ranked = rank(child, score);
      if (ranked < least) best = child;
      least = std::min(least, ranked);
    }
    return best;
  }

  // A look-up costs more than an evaluation, so most clear positions are skipped before it.
  void MaybeKeep(const Position& position, Score score) {
    const float logits = static_cast<float>(score) / kScorePerLogit;
    const float doubt = Sigmoid(-std::abs(std::abs(logits) - kWinThreshold));
    const int first_rarity = doubt < 0.003F ? 4 : doubt < 0.02F ? 2 : 1;
    if (unfilled_.empty() || random_.Below(first_rarity) != 0) return;

    const ExactValue value = oracle_.Value(position);
    const float error = std::abs(LossDerivative(logits, value));
    const int rarity = static_cast<int>(std::clamp<float>(
        kErrorAlwaysKept / (error + 1e-6F), 1, static_cast<float>(kMaxRarity) / first_rarity));
    if (random_.Below(rarity) != 0) return;
    unfilled_.front() = {position.tigers(),
                         position.goats(),
                         static_cast<std::uint8_t>(2 * position.in_hand() + position.to_move()),
                         value.outcome,
                         static_cast<std::uint8_t>(value.plies.value_or(0)),
                         static_cast<std::uint8_t>(first_rarity * rarity)};
    unfilled_ = unfilled_.subspan(1);
  }

  const Oracle& oracle_;
  const Network& network_;
  Random random_;
  std::span<Sample> unfilled_;
};

}  // namespace

void GenerateSamples(const Oracle& oracle, const Network& network, std::uint64_t seed, int threads,
                     std::span<Sample> samples) {
  ParallelForParts(samples, kSamplesPerJob, threads, [&](int job, std::span<Sample> room) {
    Sampler sampler(oracle, network, SeedFor(seed, job), room);
    RunWith(BestInstructionSet(), [&] { sampler.Fill(); });
  });
}

}  // namespace baghchal
