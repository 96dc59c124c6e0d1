// Backpropagation through one head, for a chunk of samples at a time.
#pragma once

#include <algorithm>
#include <span>

#include "tuning/train/model.h"

namespace baghchal {

inline constexpr int kChunk = 32;  // Samples that go through a head together.

template <typename T, typename Visitor>
void ForEachChunk(std::span<T> rest, const Visitor& visit) {
  while (!rest.empty()) {
    const std::size_t count = std::min<std::size_t>(rest.size(), kChunk);
    visit(rest.first(count));
    rest = rest.subspan(count);
  }
}

// Calls kernel<kLanes>(), compiled for the best instruction set. kLanes floats fill one register.
template <typename Kernel>
void WithBestLanes(const Kernel& kernel) {
#ifdef __x86_64__
  if (BestInstructionSet() == InstructionSet::kAvx512)
    return RunWithAvx512([&] { kernel.template operator()<16>(); });
  if (BestInstructionSet() == InstructionSet::kAvx2)
    return RunWithAvx2([&] { kernel.template operator()<8>(); });
#endif
  kernel.template operator()<4>();
}

// sum[i][j] += left(i, k) * right[k][j]. Eigen could do this, but it chooses its instruction set at
// compile time, and we choose at run time.
template <int kLanes, std::size_t kRows, std::size_t kInner, std::size_t kColumns, typename Left>
void AddProduct(const Left& left, const std::array<std::array<float, kColumns>, kInner>& right,
                std::array<std::array<float, kColumns>, kRows>& sum) {
  constexpr int kTileRows = kLanes == 16 ? 8 : 4;  // AVX-512 has twice as many registers.
  for (std::size_t row = 0; row < kRows; row += kTileRows) {
    for (std::size_t column = 0; column < kColumns; column += 2 * kLanes) {
      Vector<float, 4 * kLanes> tile[kTileRows][2] = {};
      for (std::size_t k = 0; k < kInner; ++k) {
#pragma GCC unroll 16
        for (int i = 0; i < 2 * kTileRows; ++i)
          tile[i / 2][i % 2] +=
              left(row + i / 2, k) * VectorsAt<4 * kLanes>(&right[k][column])[i % 2];
      }
#pragma GCC unroll 16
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

  // On entry, `activations` must hold any offsets to add to the biases.
  void Forward(const Inputs& inputs) {
    for (auto& sums : activations) {
      for (int output = 0; output < kHiddenCount; ++output) sums[output] += layer_.biases[output];
    }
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
  alignas(64) Matrix<kChunk, kHiddenCount> gradients;  // With respect to the activations.

 private:
  const ModelLayer<kInputs>& layer_;
  alignas(64) Matrix<kHiddenCount, kInputs> transposed_;
};

template <int kLanes>
class HeadPass {
 public:
  HeadPass(const Head& head, ModelHead& gradient) : head_(Dequantise(head)), gradient_(gradient) {}

  // For the chunk's sample `i`. The offsets are added to the sums of the first hidden layer.
  void SetInputs(std::size_t i, const PairSums& sums, const LayerSums& offsets = {}) {
    for (int pair = 0; pair < kPairCount; ++pair)
      products_[i][pair] = ProductOf(sums.high[pair], sums.low[pair]) / float{kActivationScale};
    for (int unit = 0; unit < kHiddenCount; ++unit)
      offsets_[i][unit] = static_cast<float>(offsets[unit]) / (kActivationScale * kWeightScale);
  }

  // Adds the gradient of the first `count` samples. derivative(i, logits) gives the derivative of
  // sample i's loss.
  template <typename Derivative>
  void Learn(std::size_t count, const Derivative& derivative) {
    first_.activations = offsets_;
    first_.Forward(products_);
    second_.activations = {};
    second_.Forward(first_.activations);
    first_.gradients = second_.gradients = {};
    for (std::size_t i = 0; i < count; ++i)
      AddOutputGradient(i, ModelHead::kScoreGain * derivative(i, LogitsOf(i)));
    second_.Backward(first_.activations, first_.gradients, gradient_.second);
    product_gradients_ = {};
    first_.Backward(products_, product_gradients_, gradient_.first);
  }

  const Matrix<kChunk, kPairCount>& product_gradients() const { return product_gradients_; }
  const Matrix<kChunk, kHiddenCount>& offset_gradients() const { return first_.gradients; }

 private:
  float LogitsOf(std::size_t i) const {
    float sum = head_.score_bias[0];
    for (int unit = 0; unit < kHiddenCount; ++unit) {
      sum += head_.score_weights[unit] * first_.activations[i][unit] +
             head_.score_weights[kHiddenCount + unit] * second_.activations[i][unit];
    }
    return ModelHead::kScoreGain * sum;
  }

  void AddOutputGradient(std::size_t i, float derivative) {
    gradient_.score_bias[0] += derivative;
    for (int unit = 0; unit < kHiddenCount; ++unit) {
      gradient_.score_weights[unit] += derivative * first_.activations[i][unit];
      gradient_.score_weights[kHiddenCount + unit] += derivative * second_.activations[i][unit];
      first_.gradients[i][unit] = derivative * head_.score_weights[unit];
      second_.gradients[i][unit] = derivative * head_.score_weights[kHiddenCount + unit];
    }
  }

  const ModelHead head_;
  ModelHead& gradient_;
  alignas(64) Matrix<kChunk, kPairCount> products_{};
  alignas(64) Matrix<kChunk, kPairCount> product_gradients_;
  alignas(64) Matrix<kChunk, kHiddenCount> offsets_{};
  LayerPass<kLanes, kPairCount> first_{head_.first};
  LayerPass<kLanes, kHiddenCount> second_{head_.second};
};

}  // namespace baghchal
