#include "tuning/train/model.h"

#include <algorithm>
#include <cmath>

namespace baghchal {
namespace {

constexpr float kBiasScale = kActivationScale * kWeightScale;
constexpr float kScoreWeightScale = ModelHead::kScoreGain * kScorePerLogit * kScoreScale;
constexpr int kMaxByte = 127;
constexpr int kMaxWord = 32'767;
constexpr int kMaxBias = 1 << 26;

int Round(float& weight, float scale, int most) {
  const auto limit = static_cast<float>(most) / scale;
  weight = std::min(std::max(weight, -limit), limit);
  return static_cast<int>(weight * scale + std::copysign(0.5F, weight));
}

// Rounds to a multiple of four, so that the rows compress well. They are most of the weights' size.
int RoundRowWeight(float& weight) {
  constexpr int kStep = 4;
  return kStep * Round(weight, float{kActivationScale} / kStep, kMaxByte / kStep);
}

template <int kInputs>
void Quantise(ModelLayer<kInputs>& layer, Layer<kInputs>& rounded) {
  for (int output = 0; output < kHiddenCount; ++output) {
    for (int input = 0; input < kInputs; ++input) {
      rounded.weights[rounded.Place(input, output)] =
          static_cast<std::int8_t>(Round(layer.weights[input][output], kWeightScale, kMaxByte));
    }
    rounded.biases[output] = Round(layer.biases[output], kBiasScale, kMaxBias);
  }
}

template <int kInputs>
ModelLayer<kInputs> Dequantise(const Layer<kInputs>& rounded) {
  ModelLayer<kInputs> layer;
  for (int output = 0; output < kHiddenCount; ++output) {
    for (int input = 0; input < kInputs; ++input)
      layer.weights[input][output] =
          rounded.weights[rounded.Place(input, output)] / float{kWeightScale};
    layer.biases[output] = rounded.biases[output] / kBiasScale;
  }
  return layer;
}

template <typename Part>
void Scatter(Part& part, float centre, float radius, Random& random) {
  for (float& number : NumbersOf(part))
    number = centre + radius * static_cast<float>(2 * random.Fraction() - 1);
}

}  // namespace

// Every unit starts inside its clamped range, since outside it the gradient is zero.
ModelHead RandomHead(Random& random) {
  ModelHead head{};
  Scatter(head.first.weights, 0, 0.15F, random);
  Scatter(head.first.biases, 0.3F, 0, random);
  Scatter(head.second.weights, 0, 0.25F, random);
  Scatter(head.second.biases, 0.3F, 0, random);
  Scatter(head.score_weights, 0, 0.1F, random);
  return head;
}

void Model::Randomise(Random& random) {
  Scatter(rows, 0.35F / kActiveRows, 0.05F, random);
  heads.fill(RandomHead(random));
}

void Quantise(std::array<float, kHiddenCount>& row, PressureNetwork::Row& rounded) {
  for (int unit = 0; unit < kHiddenCount; ++unit)
    rounded[unit] = static_cast<std::int8_t>(Round(row[unit], kActivationScale, kMaxByte));
}

void Quantise(std::array<float, 2 * kPairCount>& row, std::array<WeightPair, kPairCount>& rounded) {
  RunWith(BestInstructionSet(), [&] {
    for (int pair = 0; pair < kPairCount; ++pair) {
      rounded[pair] = PairOf(RoundRowWeight(row[pair]), RoundRowWeight(row[kPairCount + pair]));
    }
  });
}

void Quantise(ModelHead& head, Head& rounded) {
  Quantise(head.first, rounded.first);
  Quantise(head.second, rounded.second);
  for (std::size_t i = 0; i < head.score_weights.size(); ++i)
    rounded.score_weights[i] = Round(head.score_weights[i], kScoreWeightScale, kMaxWord);
  rounded.score_bias = Round(head.score_bias[0], kScoreWeightScale * kActivationScale, kMaxBias);
}

ModelHead Dequantise(const Head& head) {
  ModelHead model = {Dequantise(head.first), Dequantise(head.second)};
  for (std::size_t i = 0; i < head.score_weights.size(); ++i)
    model.score_weights[i] = head.score_weights[i] / kScoreWeightScale;
  model.score_bias[0] = head.score_bias / (kScoreWeightScale * kActivationScale);
  return model;
}

void Dequantise(const Network& network, Model& model) {
  for (int row = 0; row < kRowCount; ++row) {
    for (int pair = 0; pair < kPairCount; ++pair) {
      const WeightPair weights = network.rows[row][pair];
      model.rows[row][pair] = HighOf(weights) / float{kActivationScale};
      model.rows[row][kPairCount + pair] = LowOf(weights) / float{kActivationScale};
    }
  }
  for (int head = 0; head < kHeadCount; ++head) model.heads[head] = Dequantise(network.heads[head]);
}

}  // namespace baghchal
