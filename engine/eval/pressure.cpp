#include "engine/eval/pressure.h"

#include <cmath>

namespace baghchal {

double PressureCalibration::operator()(double pressure) const {
  return 1 / (1 + std::pow(1 / pressure - 1, slope) * std::exp(-intercept));
}

int PressureHeadOf(const Features& features) { return 2 * features.bank + features.head % 2; }

std::array<int, kActiveRows> PressureRowsOf(const Features& features) {
  std::array<int, kActiveRows> rows{};
  for (int i = 0; i < kActiveRows; ++i)
    rows[i] = features.head % 2 * kRowsPerBank + features.rows[i];
  return rows;
}

LayerSums SumPressureRows(const PressureNetwork& pressure, const Features& features) {
  LayerSums sums{};
  for (const int row : PressureRowsOf(features)) {
    for (int i = 0; i < kHiddenCount; ++i) sums[i] += pressure.rows[row][i];
  }
  for (std::int32_t& sum : sums) sum *= kWeightScale;
  return sums;
}

double PressureOn(const Position& position, const Networks& networks, InstructionSet set) {
  const auto& [evaluation, pressure] = networks;
  const Features features = FeaturesOf(position);
  const std::int32_t output = OutputOfHead(pressure.heads[PressureHeadOf(features)], evaluation,
                                           features, SumPressureRows(pressure, features), set);
  return 1 / (1 + std::exp(-output / double{kActivationScale * kScoreScale * kScorePerLogit}));
}

}  // namespace baghchal
