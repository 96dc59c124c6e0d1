// The evaluation's weights, as they lie in memory and in a file. docs/evaluation.md is the
// specification.
//
//   rows summed --> pairs multiplied --> hidden layer --> hidden layer --> score
//                                              `------------------------^
//
// All arithmetic is on integers, so every instruction set gives the same score.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "engine/eval/features.h"
#include "engine/eval/score.h"
#include "engine/system/cpu.h"
#include "engine/system/vector.h"

namespace baghchal {

inline constexpr int kPairCount = 256;
inline constexpr int kHiddenCount = 32;

// Quantisation: the integers that stand for 1.0. Activations are clamped to 0..kActivationScale.
inline constexpr int kActivationScale = 128;
inline constexpr int kWeightScale = 64;
inline constexpr int kScoreScale = 16;
inline constexpr float kScorePerLogit = kEvenChance / 8.0F;

// Two signed weights in one word, each raised by kWeightOffset to fit an unsigned byte. One
// addition then sums both, and the two sums can be separated afterwards.
using WeightPair = std::uint16_t;
inline constexpr int kWeightOffset = 128;

constexpr WeightPair PairOf(int high, int low) {
  return (high + kWeightOffset) * 256 + low + kWeightOffset;
}
constexpr int HighOf(WeightPair pair) { return pair / 256 - kWeightOffset; }
constexpr int LowOf(WeightPair pair) { return pair % 256 - kWeightOffset; }

using LayerSums = std::array<std::int32_t, kHiddenCount>;

template <int kInputs>
struct alignas(64) Layer {
  static constexpr int kGroup = 4;  // One instruction takes four inputs for each output.

  std::array<std::int8_t, kInputs * kHiddenCount> weights;
  std::array<std::int32_t, kHiddenCount> biases;

  static constexpr int Place(int input, int output) {
    return (input / kGroup * kHiddenCount + output) * kGroup + input % kGroup;
  }
};

struct Head {
  Layer<kPairCount> first;
  Layer<kHiddenCount> second;
  std::array<std::int16_t, 2 * kHiddenCount> score_weights;  // For both hidden layers.
  std::int32_t score_bias;
  std::array<std::byte, 60> unused;
};

// The chance of a win at a searched score s is 1 / (1 + exp((centre - s) / spread)).
struct Calibration {
  float centre = kEvenChance;
  float spread = kScorePerLogit;
};

using WeightRow = std::array<WeightPair, kPairCount>;

struct Bank {
  alignas(64) std::array<WeightRow, kRowsPerBank> rows;
  std::array<Head, kHeadsPerBank> heads;
};

struct Network {
  std::array<Bank, kBankCount> banks;
  Calibration calibration;
  std::array<std::byte, 56> unused;
};

// The sums of the active rows, not yet clamped.
struct PairSums {
  alignas(64) std::array<std::int16_t, kPairCount> high;
  alignas(64) std::array<std::int16_t, kPairCount> low;
};

template <int kVectorBytes>
PairSums SumRows(const Network& network, const Features& features) {
  using Lanes = Vector<WeightPair, kVectorBytes>;
  const auto without_offsets = [](Lanes sum) {
    return reinterpret_cast<Vector<std::int16_t, kVectorBytes>>(sum - kWeightOffset * kActiveRows);
  };
  // How many vectors of sums fit in registers at once. AVX-512 has twice as many registers.
  constexpr int kStrip = kVectorBytes == 64 ? 8 : 4;
  const Bank& bank = network.banks[features.bank];
  PairSums sums;
  for (int first = 0; first < kPairCount; first += kStrip * kVectorBytes / 2) {
    Lanes whole[kStrip] = {};
    Lanes high[kStrip] = {};
#pragma GCC unroll 5
    for (const int row : std::span(features.rows).first(kActiveRows)) {
      for (int i = 0; i < kStrip; ++i) {
        const Lanes pairs = VectorsAt<kVectorBytes>(&bank.rows[row][first])[i];
        whole[i] += pairs;
        high[i] += pairs >> 8;
      }
    }
    for (int i = 0; i < kStrip; ++i) {
      VectorsAt<kVectorBytes>(&sums.high[first])[i] = without_offsets(high[i]);
      VectorsAt<kVectorBytes>(&sums.low[first])[i] = without_offsets(whole[i] - (high[i] << 8));
    }
  }
  return sums;
}

constexpr std::int16_t Clamped(std::int16_t sum) {
  return std::min<std::int16_t>(std::max<std::int16_t>(sum, 0), kActivationScale);
}

constexpr std::uint8_t ProductOf(std::int16_t high, std::int16_t low) {
  return static_cast<std::uint16_t>(Clamped(high) * Clamped(low) + kActivationScale / 2) /
         kActivationScale;
}

// For the side to move, within kMaxEstimate. The game must not be over.
Score Evaluate(const Network& network, const Position& position,
               InstructionSet set = BestInstructionSet());

// Runs any head on the network's feature layer, with `offsets` added to the sums of the head's
// first layer. The output is in units of 1 / (kActivationScale * kScoreScale) of a score point.
std::int32_t OutputOfHead(const Head& head, const Network& network, const Features& features,
                          const LayerSums& offsets, InstructionSet set);

}  // namespace baghchal
