#include "tuning/train/gradient.h"

#include <algorithm>
#include <cstring>
#include <memory>
#include <vector>

#include "tuning/train/loss.h"

namespace baghchal {
namespace {

constexpr int kChunk = 32;  // Samples that go through a head together.

// A sample's weight in the loss. Full importance weighting would undo the sampler's bias towards
// the network's mistakes, so this is its square root.
float WeightOf(const Sample& sample) { return std::sqrt(static_cast<float>(sample.rarity)); }

// sum[i][j] += left(i, k) * right[k][j]. Eigen could do this, but it fixes its instructions when it
// is compiled. `kLanes` floats fill a vector register.
template <int kLanes, std::size_t kRows, std::size_t kInner, std::size_t kColumns, typename Left>
void AddProduct(const Left& left, const std::array<std::array<float, kColumns>, kInner>& right,
                std::array<std::array<float, kColumns>, kRows>& sum) {
  constexpr int kTileRows = 4;
  for (std::size_t row = 0; row < kRows; row += kTileRows) {
    for (std::size_t column = 0; column < kColumns; column += 2 * kLanes) {
      Vector<float, 4 * kLanes> tile[kTileRows][2] = {};
      for (std::size_t k = 0; k < kInner; ++k) {
#pragma GCC unroll 8
        for (int i = 0; i < 2 * kTileRows; ++i)
          tile[i / 2][i % 2] +=
              left(row + i / 2, k) * VectorsAt<4 * kLanes>(&right[k][column])[i % 2];
      }
#pragma GCC unroll 8
      for (int i = 0; i < 2 * kTileRows; ++i)
        VectorsAt<4 * kLanes>(&sum[row + i / 2][column])[i % 2] += tile[i / 2][i % 2];
    }
  }
}

template <typename Numbers>
auto Straight(const Numbers& matrix) {
  return [&matrix](std::size_t i, std::size_t k) { return matrix[i][k]; };
}

template <typename Numbers>
auto Transposed(const Numbers& matrix) {
  return [&matrix](std::size_t i, std::size_t k) { return matrix[k][i]; };
}

// One layer's pass over a chunk, forwards and back.
template <int kLanes, int kInputs>
class LayerPass {
 public:
  using Inputs = Matrix<kChunk, kInputs>;

  explicit LayerPass(const ModelLayer<kInputs>& layer) : layer_(layer) {
    for (int input = 0; input < kInputs; ++input) {
      for (int output = 0; output < kHiddenCount; ++output)
        transposed_[output][input] = layer.weights[input][output];
    }
  }

  void Forward(const Inputs& inputs) {
    activations.fill(layer_.biases);
    AddProduct<kLanes>(Straight(inputs), layer_.weights, activations);
    for (float& activation : NumbersOf(activations))
      activation = std::min(std::max(activation, 0.0F), 1.0F);
  }

  void Backward(const Inputs& inputs, Inputs& input_gradients, ModelLayer<kInputs>& gradient) {
    for (int i = 0; i < kChunk; ++i) {
      for (int output = 0; output < kHiddenCount; ++output) {
        const float activation = activations[i][output];
        gradients[i][output] = activation * (1 - activation) > 0 ? gradients[i][output] : 0;
        gradient.biases[output] += gradients[i][output];
      }
    }
    AddProduct<kLanes>(Transposed(inputs), gradients, gradient.weights);
    AddProduct<kLanes>(Straight(gradients), transposed_, input_gradients);
  }

  alignas(64) Matrix<kChunk, kHiddenCount> activations;
  alignas(64) Matrix<kChunk, kHiddenCount> gradients;  // Of the loss, by activation.

 private:
  const ModelLayer<kInputs>& layer_;
  alignas(64) Matrix<kHiddenCount, kInputs> transposed_;
};

struct Example {
  Features features;
  Sample sample;
};

template <int kLanes>
class HeadPass {
 public:
  HeadPass(const Network& network, int head, Model& gradient)
      : network_(network),
        head_(Dequantise(network.heads[head])),
        gradient_(gradient),
        head_gradient_(gradient.heads[head]) {}

  // At most a chunk.
  void Learn(std::span<const Example> examples) {
    for (std::size_t i = 0; i < examples.size(); ++i) ForwardPairs(i, examples[i].features);
    first_.Forward(products_);
    second_.Forward(first_.activations);
    first_.gradients = second_.gradients = {};
    for (std::size_t i = 0; i < examples.size(); ++i) AddOutputGradient(i, examples[i].sample);
    second_.Backward(first_.activations, first_.gradients, head_gradient_.second);
    product_gradients_ = {};
    first_.Backward(products_, product_gradients_, head_gradient_.first);
    for (std::size_t i = 0; i < examples.size(); ++i) Backpropagate(i);
    // Window by window, since examples often share a row.
    for (int window = 0; window < kActiveRows; ++window) {
      for (std::size_t i = 0; i < examples.size(); ++i) {
        auto& row = gradient_.rows[examples[i].features.rows[window]];
        for (std::size_t j = 0; j < row.size(); ++j) row[j] += sum_gradients_[i][j];
      }
    }
  }

 private:
  void ForwardPairs(std::size_t i, const Features& features) {
    const PairSums& sums = sums_[i] = SumRows<4 * kLanes>(network_, features);
    for (int pair = 0; pair < kPairCount; ++pair)
      products_[i][pair] = ProductOf(sums.high[pair], sums.low[pair]) / float{kActivationScale};
  }

  void AddOutputGradient(std::size_t i, const Sample& sample) {
    const float* first_weights = head_.score_weights.data();
    const float* second_weights = first_weights + kHiddenCount;
    float sum = head_.score_bias[0];
    for (int unit = 0; unit < kHiddenCount; ++unit)
      sum += first_weights[unit] * first_.activations[i][unit] +
             second_weights[unit] * second_.activations[i][unit];
    const float derivative = ModelHead::kScoreGain * WeightOf(sample) *
                             LossDerivative(ModelHead::kScoreGain * sum, sample.value());
    head_gradient_.score_bias[0] += derivative;
    for (int unit = 0; unit < kHiddenCount; ++unit) {
      head_gradient_.score_weights[unit] += derivative * first_.activations[i][unit];
      head_gradient_.score_weights[kHiddenCount + unit] +=
          derivative * second_.activations[i][unit];
      first_.gradients[i][unit] = derivative * first_weights[unit];
      second_.gradients[i][unit] = derivative * second_weights[unit];
    }
  }

  void Backpropagate(std::size_t i) {
    const auto derivative = [](std::int16_t own, std::int16_t other) {
      return static_cast<float>(own == Clamped(own) ? Clamped(other) : 0) / kActivationScale;
    };
    auto& gradients = sum_gradients_[i];
    for (int pair = 0; pair < kPairCount; ++pair) {
      gradients[pair] =
          product_gradients_[i][pair] * derivative(sums_[i].high[pair], sums_[i].low[pair]);
      gradients[kPairCount + pair] =
          product_gradients_[i][pair] * derivative(sums_[i].low[pair], sums_[i].high[pair]);
    }
  }

  const Network& network_;
  const ModelHead head_;
  Model& gradient_;
  ModelHead& head_gradient_;
  std::array<PairSums, kChunk> sums_;
  alignas(64) Matrix<kChunk, kPairCount> products_{};
  alignas(64) Matrix<kChunk, kPairCount> product_gradients_;
  alignas(64) Matrix<kChunk, 2 * kPairCount> sum_gradients_;
  LayerPass<kLanes, kPairCount> first_{head_.first};
  LayerPass<kLanes, kHiddenCount> second_{head_.second};
};

template <int kLanes>
void AddGradientWith(const Network& network, std::span<const Sample> samples, Model& gradient) {
  std::array<std::vector<Example>, kHeadCount> by_head;
  for (const Sample& sample : samples) {
    const Features features = FeaturesOf(sample.position());
    by_head[features.head].push_back({features, sample});
  }
  for (int head = 0; head < kHeadCount; ++head) {
    HeadPass<kLanes> pass(network, head, gradient);
    for (std::span<const Example> rest = by_head[head]; !rest.empty();) {
      const std::size_t count = std::min<std::size_t>(rest.size(), kChunk);
      pass.Learn(rest.first(count));
      rest = rest.subspan(count);
    }
  }
}

}  // namespace

void AddGradient(const Network& network, std::span<const Sample> samples, Model& gradient) {
#ifdef __x86_64__
  if (BestInstructionSet() == InstructionSet::kAvx512)
    return RunWithAvx512([&] { AddGradientWith<16>(network, samples, gradient); });
  if (BestInstructionSet() == InstructionSet::kAvx2)
    return RunWithAvx2([&] { AddGradientWith<8>(network, samples, gradient); });
#endif
  AddGradientWith<4>(network, samples, gradient);
}

}  // namespace baghchal
