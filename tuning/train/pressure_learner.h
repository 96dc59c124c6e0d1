// Gradient descent on the pressure network. It shares the evaluation's rows, which stay fixed.
#pragma once

#include <memory>
#include <span>

#include "tuning/train/model.h"
#include "tuning/train/pressure_games.h"

namespace baghchal {

// A PressureNetwork in floating point. The same shape holds gradients and the optimiser's averages.
struct PressureModel {
  std::array<ModelHead, kHeadCount> heads;
  Matrix<2 * kPressureRowsPerSide, kHiddenCount> rows;
};

class PressureLearner {
 public:
  static constexpr int kBatchSize = 4096;

  // Starts from random weights.
  explicit PressureLearner(std::uint64_t seed);

  // Learns from one batch, drawn from `pool` at random.
  void Step(std::span<const PressureSample> pool, float rate);
  const PressureNetwork& network() const { return state_->network; }

 private:
  struct State {
    PressureModel weights;
    PressureModel momentum;
    PressureModel variance;
    PressureModel gradient;
    PressureNetwork network;
  };

  void QuantiseAll();

  Random random_;
  int steps_ = 0;
  const std::unique_ptr<State> state_ = std::make_unique<State>();
};

}  // namespace baghchal
