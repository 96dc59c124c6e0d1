// The network in floating point, and how it is rounded to the engine's integers.
#pragma once

#include <array>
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

// The same shape also holds gradients and the optimiser's averages.
struct Model {
  // A row has the high weights of all its pairs, then the low ones.
  alignas(64) Matrix<kRowCount, 2 * kPairCount> rows;
  std::array<ModelHead, kHeadCount> heads;

  void Randomise(Random& random);
};

// Views a head, a row or a whole model as an array of floats.
template <typename Part>
std::span<float> NumbersOf(Part& part) {
  return {reinterpret_cast<float*>(&part), sizeof part / sizeof(float)};
}

// These also clamp the floats to the range of the integers.
void Quantise(std::array<float, 2 * kPairCount>& row, std::array<WeightPair, kPairCount>& rounded);
void Quantise(std::array<float, kHiddenCount>& row, PressureNetwork::Row& rounded);
void Quantise(ModelHead& head, Head& rounded);

// The inverse of Quantise, apart from its rounding.
ModelHead Dequantise(const Head& head);
void Dequantise(const Network& network, Model& model);

}  // namespace baghchal
