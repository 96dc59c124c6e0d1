// How likely a position is to be won, drawn or lost with perfect play.
#pragma once

#include <algorithm>
#include <cmath>

#include "engine/eval/network.h"
#include "engine/rules/rules.h"

namespace baghchal {

// In thousandths, for the side to move. They add up to kCertain.
struct Chances {
  static constexpr int kCertain = 1000;

  int win = 0;
  int draw = 0;
  int loss = 0;

  static constexpr Chances Certainly(Outcome outcome) {
    const auto of = [&](Outcome other) { return other == outcome ? kCertain : 0; };
    return {of(Outcome::kWin), of(Outcome::kDraw), of(Outcome::kLoss)};
  }

  bool operator==(const Chances&) const = default;
};

inline double WinChance(const Calibration& calibration, Score score) {
  return 1 / (1 + std::exp((calibration.centre - static_cast<double>(score)) / calibration.spread));
}

inline int Thousandths(double chance) {
  return static_cast<int>(std::lround(Chances::kCertain * chance));
}

inline Chances ChancesAt(const Calibration& calibration, Score score) {
  const int win = Thousandths(WinChance(calibration, score));
  const int loss = std::min(Thousandths(WinChance(calibration, -score)), Chances::kCertain - win);
  return {win, Chances::kCertain - win - loss, loss};
}

}  // namespace baghchal
