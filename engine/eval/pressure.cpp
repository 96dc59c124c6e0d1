#include "engine/eval/pressure.h"

#include <cmath>

#include "engine/eval/built_in.h"

namespace baghchal {

double PressureCalibration::operator()(double pressure) const {
  return 1 / (1 + std::pow(1 / pressure - 1, slope) * std::exp(-intercept));
}

std::array<int, kActiveRows> PressureRowsOf(const Features& features) {
  const int first = features.head % 2 * kPressureRowsPerSide;
  std::array<int, kActiveRows> rows{};
  for (std::size_t i = 0; i < kWindows.size(); ++i)
    rows[i] = first + features.rows[i] % kRowsPerBank;
  rows.back() = first + kRowsPerBank + features.rows[kWindows.size()] - kFirstStateRow;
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

double PressureOn(const Position& position, const PressureNetwork& pressure, InstructionSet set) {
  const Features features = FeaturesOf(position);
  const std::int32_t output = OutputOfHead(pressure.heads[features.head], BuiltInNetwork(),
                                           features, SumPressureRows(pressure, features), set);
  return 1 / (1 + std::exp(-output / double{kActivationScale * kScoreScale * kScorePerLogit}));
}

}  // namespace baghchal
