#include "tuning/train/pressure_learner.h"

#include <algorithm>
#include <vector>

#include "engine/eval/network_file.h"
#include "engine/system/status_macros.h"
#include "tuning/train/adam.h"
#include "tuning/train/head_pass.h"
#include "tuning/train/loss.h"

namespace baghchal {
namespace {

constexpr float kPressureWeightDecay = 0.25F;

struct PressureExample {
  Features features;
  float pressure;
};

// The loss is the cross-entropy. All of the examples are for one head.
template <int kLanes>
void AddPressureGradient(const Networks& networks, int head,
                         std::span<const PressureExample> examples, PressureModel& gradient) {
  HeadPass<kLanes> pass(networks.pressure.heads[head], gradient.heads[head]);
  ForEachChunk(examples, [&](std::span<const PressureExample> chunk) {
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      pass.SetInputs(i, SumRows<4 * kLanes>(networks.evaluation, chunk[i].features),
                     SumPressureRows(networks.pressure, chunk[i].features));
    }
    pass.Learn(chunk.size(),
               [&](std::size_t i, float logits) { return Sigmoid(logits) - chunk[i].pressure; });
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      for (const int row : PressureRowsOf(chunk[i].features)) {
        for (int unit = 0; unit < kHiddenCount; ++unit)
          gradient.rows[row][unit] += pass.offset_gradients()[i][unit];
      }
    }
  });
}

}  // namespace

PressureLearner::PressureLearner(const Network& evaluation, std::uint64_t seed)
    : evaluation_(evaluation), seed_(seed) {
  Random random(seed);
  ModelHead head = RandomHead(random);
  head.score_weights = {};  // So that every position starts with the same pressure.
  state_->weights.heads.fill(head);
  network_->weights_checksum = ChecksumOf(evaluation);
  QuantiseAll();
}

absl::Status PressureLearner::Restore(absl::FunctionRef<absl::Status(State&)> load) {
  RETURN_IF_ERROR(load(*state_));
  QuantiseAll();
  return absl::OkStatus();
}

void PressureLearner::LearnRound(std::span<const PressureSample> pool, std::size_t steps,
                                 float rate) {
  Random random(SeedFor(seed_, state_->rounds++));
  for (std::size_t step = 0; step < steps; ++step) Step(pool, rate, random);
}

void PressureLearner::Step(std::span<const PressureSample> pool, float rate, Random& random) {
  std::array<std::vector<PressureExample>, kPressureHeadCount> by_head;
  for (int i = 0; i < kBatchSize; ++i) {
    const PressureSample& sample = random.Pick(pool);
    const Features features = FeaturesOf(sample.position);
    by_head[PressureHeadOf(features)].push_back({features, sample.pressure});
  }
  State& state = *state_;
  WithBestLanes([&]<int kLanes> {
    for (int head = 0; head < kPressureHeadCount; ++head)
      AddPressureGradient<kLanes>(networks(), head, by_head[head], *gradient_);
  });
  const Adam adam(rate, ++state.steps, kPressureWeightDecay);
  RunWith(BestInstructionSet(), [&] {
    adam.Step(NumbersOf(state.weights), NumbersOf(state.momentum), NumbersOf(state.variance),
              NumbersOf(*gradient_));
  });
  QuantiseAll();
}

void PressureLearner::QuantiseAll() {
  auto& [heads, rows] = state_->weights;
  for (int head = 0; head < kPressureHeadCount; ++head)
    Quantise(heads[head], network_->heads[head]);
  for (std::size_t row = 0; row < rows.size(); ++row) Quantise(rows[row], network_->rows[row]);
}

}  // namespace baghchal
