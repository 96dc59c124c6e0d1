// One step of AdamW (Loshchilov and Hutter, "Decoupled weight decay regularization", 2019).
#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <utility>

namespace baghchal {

class Adam {
 public:
  // Steps count from 1. The variance starts at zero, which would make the first steps too large, so
  // the rate is scaled down for them.
  Adam(float rate, std::uint64_t step, float weight_decay)
      : rate_(rate * (1 - std::pow(kBeta2, static_cast<float>(step)))),
        weight_decay_(weight_decay) {}

  // Also resets the gradients to zero.
  void Step(std::span<float> weights, std::span<float> momentum, std::span<float> variance,
            std::span<float> gradients) const {
    const auto [rate, weight_decay] = *this;  // Local copies let the loop be vectorised.
    for (std::size_t i = 0; i < gradients.size(); ++i) {
      const float gradient = std::exchange(gradients[i], 0) + 1e-12F;
      momentum[i] += (1 - kBeta1) * (gradient - momentum[i]);
      variance[i] += (1 - kBeta2) * (gradient * gradient - variance[i]);
      weights[i] -=
          rate * (momentum[i] / (std::sqrt(variance[i]) + kEpsilon) + weight_decay * weights[i]);
    }
  }

 private:
  static constexpr float kBeta1 = 0.9F;
  static constexpr float kBeta2 = 0.995F;
  static constexpr float kEpsilon = 1e-2F;  // Large, so that rare rows take small steps.

  float rate_;
  float weight_decay_;
};

}  // namespace baghchal
