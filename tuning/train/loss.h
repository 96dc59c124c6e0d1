// The training loss. The network gives one number, in logits, and each result has its own range:
//
//   loss  <  -kWinThreshold  <  draw  <  kWinThreshold  <  win
//
// Within the draws, the number says how near a win or a loss is. Where the distance is known, a
// smaller term pushes quicker wins further out, so that a winner makes progress.
#pragma once

#include <algorithm>
#include <cmath>

#include "engine/eval/network.h"
#include "engine/tables/exact_value.h"

namespace baghchal {

inline constexpr float kWinThreshold = kEvenChance / kScorePerLogit;

inline float Sigmoid(float x) { return 1 / (1 + std::exp(-x)); }
inline float Softplus(float x) { return std::max(x, 0.0F) + std::log1p(std::exp(-std::abs(x))); }

// The cross-entropy of "it is won" plus that of "it is lost".
inline float ResultLoss(float logits, Outcome outcome) {
  return Softplus((outcome == Outcome::kWin ? -1 : 1) * (logits - kWinThreshold)) +
         Softplus((outcome == Outcome::kLoss ? -1 : 1) * (-logits - kWinThreshold));
}

// The derivative of the whole loss with respect to the logits, including the term for the distance.
inline float LossDerivative(float logits, const ExactValue& value) {
  const float sign = static_cast<float>(value.outcome) - 1;
  const float slope = Sigmoid(logits - kWinThreshold) - Sigmoid(-logits - kWinThreshold) - sign;
  if (!value.plies) return slope;
  const auto plies = static_cast<float>(*value.plies);
  const float wanted = kWinThreshold + 8 * std::log(250 / (plies + 8));
  // A search finds a short win without help, so long wins get more weight.
  const float weight = 0.002F * std::clamp(plies, 5.0F, 50.0F);
  return slope + weight * std::clamp(logits - sign * wanted, -2.0F, 2.0F);
}

}  // namespace baghchal
