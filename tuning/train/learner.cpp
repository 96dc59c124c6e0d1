#include "tuning/train/learner.h"

#include "engine/system/parallel.h"
#include "tuning/train/adam.h"
#include "tuning/train/gradient.h"

namespace baghchal {
namespace {

constexpr float kWeightDecay = 0.02F;

void QuantiseAll(Model& weights, Network& network) {
  for (int row = 0; row < kRowCount; ++row) Quantise(weights.rows[row], network.rows[row]);
  for (int head = 0; head < kHeadCount; ++head) Quantise(weights.heads[head], network.heads[head]);
}

// One AdamW step on a row or a head of a Model, which `part` picks. It zeroes the gradients.
template <typename Part>
void AdamStep(Learner::State& state, std::span<Model> gradients, const Adam& adam,
              const Part& part) {
  const std::span<float> total = NumbersOf(part(gradients.front()));
  for (Model& gradient : gradients.subspan(1)) {
    const std::span<float> more = NumbersOf(part(gradient));
    for (std::size_t i = 0; i < total.size(); ++i) total[i] += std::exchange(more[i], 0);
  }
  adam.Step(NumbersOf(part(state.weights)), NumbersOf(part(state.momentum)),
            NumbersOf(part(state.variance)), total);
}

}  // namespace

Learner::Learner(std::uint64_t seed, int threads, const Network* start)
    : seed_(seed), threads_(threads), gradients_(threads) {
  Random random(seed);
  if (start != nullptr) {
    Dequantise(*start, state_->weights);
  } else {
    state_->weights.Randomise(random);
  }
  QuantiseAll(state_->weights, *network_);
}

void Learner::Restore(const State& state) {
  *state_ = state;
  QuantiseAll(state_->weights, *network_);
}

void Learner::Step(std::span<const Sample> pool, float rate) {
  ParallelFor(threads_, threads_, [&](int share, int) {
    Random random(SeedFor(SeedFor(seed_, state_->steps), share));
    std::vector<Sample> batch(kBatchSize / threads_);
    std::vector<std::size_t> picks(batch.size());  // Picked first, so cache misses overlap.
    for (std::size_t& pick : picks) pick = random.Below(pool.size());
    for (std::size_t i = 0; i < batch.size(); ++i) batch[i] = pool[picks[i]];
    AddGradient(*network_, batch, gradients_[share]);
  });
  Update(rate);
}

void Learner::Update(float rate) {
  const Adam adam(rate, ++state_->steps, kWeightDecay);
  constexpr int kRowsPerJob = 64;
  constexpr int kRowJobs = (kRowCount + kRowsPerJob - 1) / kRowsPerJob;
  ParallelFor(kHeadCount + kRowJobs, threads_, [&](int job, int) {
    RunWith(BestInstructionSet(), [&] {
      if (job < kHeadCount) {
        AdamStep(
            *state_, gradients_, adam, [=](Model & model) -> auto& { return model.heads[job]; });
        return Quantise(state_->weights.heads[job], network_->heads[job]);
      }
      const int first = (job - kHeadCount) * kRowsPerJob;
      for (int row = first; row < std::min(first + kRowsPerJob, kRowCount); ++row) {
        AdamStep(
            *state_, gradients_, adam, [=](Model & model) -> auto& { return model.rows[row]; });
        Quantise(state_->weights.rows[row], network_->rows[row]);
      }
    });
  });
}

}  // namespace baghchal
