// Gradient descent on the pressure network. It shares the evaluation's rows, which stay fixed.
#pragma once

#include <memory>
#include <span>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "tuning/train/model.h"
#include "tuning/train/pressure_games.h"

namespace baghchal {

// A PressureNetwork in floating point. The same shape holds gradients and the optimiser's averages.
struct PressureModel {
  std::array<ModelHead, kPressureHeadCount> heads;
  Matrix<kPressureRowCount, kHiddenCount> rows;
};

class PressureLearner {
 public:
  static constexpr int kBatchSize = 2048;

  // All that has been learned, as plain bytes for a checkpoint.
  struct State {
    PressureModel weights;
    PressureModel momentum;
    PressureModel variance;
    std::uint64_t steps;
    std::uint64_t rounds;
  };

  // Starts from random weights.
  PressureLearner(const Network& evaluation, std::uint64_t seed);

  // Learns from `steps` batches, drawn from `pool` at random.
  void LearnRound(std::span<const PressureSample> pool, std::size_t steps, float rate);
  Networks networks() const { return {evaluation_, *network_}; }
  const State& state() const { return *state_; }
  // Lets `load` overwrite the state.
  absl::Status Restore(absl::FunctionRef<absl::Status(State&)> load);

 private:
  void Step(std::span<const PressureSample> pool, float rate, Random& random);
  void QuantiseAll();

  const Network& evaluation_;
  const std::uint64_t seed_;
  const std::unique_ptr<State> state_ = std::make_unique<State>();
  const std::unique_ptr<PressureModel> gradient_ = std::make_unique<PressureModel>();
  const std::unique_ptr<PressureNetwork> network_ = std::make_unique<PressureNetwork>();
};

}  // namespace baghchal
