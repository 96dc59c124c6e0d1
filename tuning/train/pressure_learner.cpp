#include "tuning/train/pressure_learner.h"

#include <algorithm>
#include <vector>

#include "engine/eval/built_in.h"
#include "tuning/train/adam.h"
#include "tuning/train/head_pass.h"
#include "tuning/train/loss.h"

namespace baghchal {
namespace {

constexpr float kPressureWeightDecay = 0.1F;

struct PressureExample {
  Features features;
  float pressure;
};

// The loss is the cross-entropy. All of the examples are for one head.
template <int kLanes>
void AddPressureGradient(const PressureNetwork& network, int head,
                         std::span<const PressureExample> examples, PressureModel& gradient) {
  HeadPass<kLanes> pass(network.heads[head], gradient.heads[head]);
  ForEachChunk(examples, [&](std::span<const PressureExample> chunk) {
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      pass.SetInputs(i, SumRows<4 * kLanes>(BuiltInNetwork(), chunk[i].features),
                     SumPressureRows(network, chunk[i].features));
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

PressureLearner::PressureLearner(std::uint64_t seed) : random_(seed) {
  ModelHead head = RandomHead(random_);
  head.score_weights = {};  // So that every position starts with the same pressure.
  state_->weights.heads.fill(head);
  QuantiseAll();
}

void PressureLearner::Step(std::span<const PressureSample> pool, float rate) {
  std::array<std::vector<PressureExample>, kHeadCount> by_head;
  for (int i = 0; i < kBatchSize; ++i) {
    const PressureSample& sample = random_.Pick(pool);
    const Features features = FeaturesOf(sample.position);
    by_head[features.head].push_back({features, sample.pressure});
  }
  State& state = *state_;
  WithBestLanes([&]<int kLanes> {
    for (int head = 0; head < kHeadCount; ++head)
      AddPressureGradient<kLanes>(state.network, head, by_head[head], state.gradient);
  });
  const Adam adam(rate, ++steps_, kPressureWeightDecay);
  RunWith(BestInstructionSet(), [&] {
    adam.Step(NumbersOf(state.weights), NumbersOf(state.momentum), NumbersOf(state.variance),
              NumbersOf(state.gradient));
  });
  QuantiseAll();
}

void PressureLearner::QuantiseAll() {
  auto& [heads, rows] = state_->weights;
  for (int head = 0; head < kHeadCount; ++head) Quantise(heads[head], state_->network.heads[head]);
  for (std::size_t row = 0; row < rows.size(); ++row)
    Quantise(rows[row], state_->network.rows[row]);
}

}  // namespace baghchal
