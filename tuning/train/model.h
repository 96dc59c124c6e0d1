// The network in floating point, and how it is rounded to the engine's integers.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "engine/eval/pressure.h"
#include "engine/system/random.h"

namespace baghchal {

template <int kRows, int kColumns>
using Matrix = std::array<std::array<float, kColumns>, kRows>;

template <int kInputs>
struct ModelLayer {
  Matrix<kInputs, kHiddenCount> weights;
  std::array<float, kHiddenCount> biases;
};

struct ModelHead {
  // The output weights are learned divided by this, so that they are on the scale of the others.
  static constexpr float kScoreGain = 8;

  ModelLayer<kPairCount> first;
  ModelLayer<kHiddenCount> second;
  std::array<float, 2 * kHiddenCount> score_weights;
  alignas(64) std::array<float, 16> score_bias;  // Only the first is used.
};

ModelHead RandomHead(Random& random);

// The rows are learned in strips of a few pairs each, so that the work on one strip fits the cache.
inline constexpr int kPairsPerStrip = 16;
inline constexpr int kStripCount = kPairCount / kPairsPerStrip;
// One row's part of a strip: the high weights of its pairs, then the low ones.
using RowPart = std::array<float, 2 * kPairsPerStrip>;

// The same shape also holds the optimiser's averages.
struct ModelBank {
  alignas(64) std::array<std::array<RowPart, kRowsPerBank>, kStripCount> strips;
  std::array<ModelHead, kHeadsPerBank> heads;

  void Randomise(Random& random);
};

// Views a head, a strip or a whole bank as an array of floats.
template <typename Part>
std::span<float> NumbersOf(Part& part) {
  return {reinterpret_cast<float*>(&part), sizeof part / sizeof(float)};
}

// Also clamps the weight to the range of the integer.
inline int Round(float& weight, float scale, int most) {
  const auto limit = static_cast<float>(most) / scale;
  weight = std::min(std::max(weight, -limit), limit);
  return static_cast<int>(weight * scale + std::copysign(0.5F, weight));
}

// The rows are most of the weights. They are rounded to multiples of this, to compress well.
inline constexpr int kRowWeightStep = 8;

// These also clamp the floats to the range of the integers.
inline void Quantise(RowPart& part, int strip, WeightRow& rounded) {
  const auto round = [](float& weight) {
    return kRowWeightStep * Round(weight, float{kActivationScale} / kRowWeightStep,
                                  (kWeightOffset - 1) / kRowWeightStep);
  };
  for (int i = 0; i < kPairsPerStrip; ++i)
    rounded[strip * kPairsPerStrip + i] = PairOf(round(part[i]), round(part[kPairsPerStrip + i]));
}
void Quantise(std::array<float, kHiddenCount>& row, PressureNetwork::Row& rounded);
void Quantise(ModelHead& head, Head& rounded);
void Quantise(ModelBank& bank, Bank& rounded);

// The inverse of Quantise, apart from its rounding.
ModelHead Dequantise(const Head& head);
void Dequantise(const Bank& rounded, ModelBank& bank);

}  // namespace baghchal
