#include "tuning/train/spsa.h"

#include <algorithm>
#include <cmath>

#include "engine/system/random.h"

namespace baghchal {
namespace {

using Values = std::array<double, kTunables.size()>;

constexpr double kFirstGain = 0.2;  // The learning rate, in steps of each parameter.

SearchParameters Nearest(const Values& values, const Values& offsets, double times) {
  SearchParameters parameters;
  for (std::size_t i = 0; i < kTunables.size(); ++i) {
    const auto value = static_cast<int>(std::lround(values[i] + times * offsets[i]));
    parameters.*kTunables[i].field = std::clamp(value, kTunables[i].min, kTunables[i].max);
  }
  return parameters;
}

}  // namespace

SearchParameters TuneBySpsa(const SearchParameters& start, int steps, std::uint64_t seed,
                            const Trial& trial) {
  Random random(seed);
  Values values;
  for (std::size_t i = 0; i < kTunables.size(); ++i) values[i] = start.*kTunables[i].field;
  for (int step = 0; step < steps; ++step) {
    Values offsets;
    for (std::size_t i = 0; i < kTunables.size(); ++i)
      offsets[i] = random.Chance(0.5) ? kTunables[i].step : -kTunables[i].step;
    const double lead = trial(Nearest(values, offsets, 1), Nearest(values, offsets, -1), step);
    const double gain = kFirstGain * (steps - step) / steps;
    for (std::size_t i = 0; i < kTunables.size(); ++i) {
      values[i] = std::clamp<double>(values[i] + gain * lead * offsets[i], kTunables[i].min,
                                     kTunables[i].max);
    }
  }
  return Nearest(values, {}, 0);
}

}  // namespace baghchal
