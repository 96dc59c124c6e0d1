#include "tuning/train/gradient.h"

#include <vector>

#include "tuning/train/head_pass.h"
#include "tuning/train/loss.h"

namespace baghchal {
namespace {

// A sample's weight in the loss. Weighting by the whole rarity would undo the sampler's bias
// towards the network's mistakes, so use its square root.
float WeightOf(const Sample& sample) { return std::sqrt(static_cast<float>(sample.rarity)); }

struct Example {
  Features features;
  Sample sample;
};

// Backpropagation through one head and on into the rows.
template <int kLanes>
class NetworkPass {
 public:
  NetworkPass(const Network& network, int head, Model& gradient)
      : network_(network), gradient_(gradient), head_(network.heads[head], gradient.heads[head]) {}

  // Takes at most kChunk examples.
  void Learn(std::span<const Example> examples) {
    for (std::size_t i = 0; i < examples.size(); ++i) {
      sums_[i] = SumRows<4 * kLanes>(network_, examples[i].features);
      head_.SetInputs(i, sums_[i]);
    }
    head_.Learn(examples.size(), [&](std::size_t i, float logits) {
      return WeightOf(examples[i].sample) * LossDerivative(logits, examples[i].sample.value());
    });
    for (std::size_t i = 0; i < examples.size(); ++i) Backpropagate(i);
    // Go through one window of all examples at a time: they often share a row, which stays cached.
    for (int window = 0; window < kActiveRows; ++window) {
      for (std::size_t i = 0; i < examples.size(); ++i) {
        auto& row = gradient_.rows[examples[i].features.rows[window]];
        for (std::size_t j = 0; j < row.size(); ++j) row[j] += sum_gradients_[i][j];
      }
    }
  }

 private:
  void Backpropagate(std::size_t i) {
    const auto derivative = [](std::int16_t own, std::int16_t other) {
      return static_cast<float>(own == Clamped(own) ? Clamped(other) : 0) / kActivationScale;
    };
    const auto& by_product = head_.product_gradients()[i];
    auto& gradients = sum_gradients_[i];
    for (int pair = 0; pair < kPairCount; ++pair) {
      gradients[pair] = by_product[pair] * derivative(sums_[i].high[pair], sums_[i].low[pair]);
      gradients[kPairCount + pair] =
          by_product[pair] * derivative(sums_[i].low[pair], sums_[i].high[pair]);
    }
  }

  const Network& network_;
  Model& gradient_;
  HeadPass<kLanes> head_;
  std::array<PairSums, kChunk> sums_;
  alignas(64) Matrix<kChunk, 2 * kPairCount> sum_gradients_;
};

}  // namespace

void AddGradient(const Network& network, std::span<const Sample> samples, Model& gradient) {
  std::array<std::vector<Example>, kHeadCount> by_head;
  for (const Sample& sample : samples) {
    const Features features = FeaturesOf(sample.position());
    by_head[features.head].push_back({features, sample});
  }
  WithBestLanes([&]<int kLanes> {
    for (int head = 0; head < kHeadCount; ++head) {
      NetworkPass<kLanes> pass(network, head, gradient);
      ForEachChunk(std::span<const Example>(by_head[head]),
                   [&](std::span<const Example> chunk) { pass.Learn(chunk); });
    }
  });
}

}  // namespace baghchal
