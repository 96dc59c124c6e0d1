#include "tuning/train/sampler.h"

#include <algorithm>

#include "engine/system/parallel.h"
#include "tuning/train/loss.h"
#include "tuning/train/model_games.h"

namespace baghchal {
namespace {

constexpr std::size_t kSamplesPerJob = 20'000;
constexpr int kLongestLine = 10;
constexpr Score kDecidedScore = 3 * kEvenChance;
constexpr float kErrorAlwaysKept = 0.1F;
constexpr int kMaxRarity = 32;

class Sampler {
 public:
  Sampler(const Oracle& oracle, const Network& network, std::uint64_t seed, std::span<Sample> room)
      : oracle_(oracle), network_(network), random_(seed), unfilled_(room) {}

  void Fill() {
    while (!unfilled_.empty()) {
      for (const Position& position : PlayModelGame(oracle_, &network_, random_)) Explore(position);
    }
  }

 private:
  // Follows one line as alpha-beta would: one side tries anything, and the other answers with what
  // looks best. That also seeks out the positions that the network overrates.
  void Explore(Position position) {
    bool is_answering = random_.Chance(0.5);
    for (auto plies = random_.Below(kLongestLine) + 1; plies > 0; --plies) {
      MoveList moves = GenerateMoves(position);
      const int tries = is_answering ? moves.size() : 1 + static_cast<int>(random_.Below(4));
      Score least = kInfinity;
      const Position parent = position;
      for (int i = 0; i < tries; ++i) {
        const Position child = parent.After(is_answering ? moves[i] : random_.Pick(moves));
        if (HasEnded(child)) return;
        const Score score = Evaluate(network_, child);
        MaybeKeep(child, score);
        if (score < least) position = child;
        least = std::min(least, score);
      }
      if (std::abs(least) > kDecidedScore) return;
      is_answering = !is_answering;
    }
  }

  // A look-up costs more than an evaluation, so most clear positions are skipped before it.
  void MaybeKeep(const Position& position, Score score) {
    const float logits = static_cast<float>(score) / kScorePerLogit;
    const float doubt = Sigmoid(-std::abs(std::abs(logits) - kWinThreshold));
    const int first_rarity = doubt < 0.003F ? 4 : doubt < 0.02F ? 2 : 1;
    if (unfilled_.empty() || random_.Below(first_rarity) != 0) return;

    const TableValue value = oracle_.Value(position);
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

void DrawSamples(const Oracle& oracle, const Network& network, std::uint64_t seed, int threads,
                 std::span<Sample> samples) {
  ParallelForParts(samples, kSamplesPerJob, threads, [&](int job, std::span<Sample> room) {
    Sampler sampler(oracle, network, SeedFor(seed, job), room);
    RunWith(BestInstructionSet(), [&] { sampler.Fill(); });
  });
}

}  // namespace baghchal
