#include "tuning/train/model.h"

namespace baghchal {
namespace {

constexpr float kBiasScale = kActivationScale * kWeightScale;
constexpr float kScoreWeightScale = ModelHead::kScoreGain * kScorePerLogit * kScoreScale;
constexpr int kMaxByte = 127;
constexpr int kMaxWord = 32'767;
constexpr int kMaxBias = 1 << 26;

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

void ModelBank::Randomise(Random& random) {
  Scatter(strips, 0.35F / kActiveRows, 0.05F, random);
  heads.fill(RandomHead(random));
}

void Quantise(std::array<float, kHiddenCount>& row, PressureNetwork::Row& rounded) {
  for (int unit = 0; unit < kHiddenCount; ++unit)
    rounded[unit] = static_cast<std::int8_t>(Round(row[unit], kActivationScale, kMaxByte));
}

void Quantise(ModelHead& head, Head& rounded) {
  Quantise(head.first, rounded.first);
  Quantise(head.second, rounded.second);
  for (std::size_t i = 0; i < head.score_weights.size(); ++i)
    rounded.score_weights[i] = Round(head.score_weights[i], kScoreWeightScale, kMaxWord);
  rounded.score_bias = Round(head.score_bias[0], kScoreWeightScale * kActivationScale, kMaxBias);
}

void Quantise(ModelBank& bank, Bank& rounded) {
  for (int strip = 0; strip < kStripCount; ++strip) {
    for (int row = 0; row < kRowsPerBank; ++row)
      Quantise(bank.strips[strip][row], strip, rounded.rows[row]);
  }
  for (int head = 0; head < kHeadsPerBank; ++head) Quantise(bank.heads[head], rounded.heads[head]);
}

ModelHead Dequantise(const Head& head) {
  ModelHead model = {Dequantise(head.first), Dequantise(head.second)};
  for (std::size_t i = 0; i < head.score_weights.size(); ++i)
    model.score_weights[i] = head.score_weights[i] / kScoreWeightScale;
  model.score_bias[0] = head.score_bias / (kScoreWeightScale * kActivationScale);
  return model;
}

void Dequantise(const Bank& rounded, ModelBank& bank) {
  for (int row = 0; row < kRowsPerBank; ++row) {
    for (int pair = 0; pair < kPairCount; ++pair) {
      const WeightPair weights = rounded.rows[row][pair];
      RowPart& part = bank.strips[pair / kPairsPerStrip][row];
      part[pair % kPairsPerStrip] = HighOf(weights) / float{kActivationScale};
      part[kPairsPerStrip + pair % kPairsPerStrip] = LowOf(weights) / float{kActivationScale};
    }
  }
  std::ranges::transform(rounded.heads, bank.heads.begin(),
                         [](const Head& head) { return Dequantise(head); });
}

}  // namespace baghchal
