// Gradient descent on the evaluation.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "tuning/train/model.h"
#include "tuning/train/sampler.h"

namespace baghchal {

class Learner {
 public:
  static constexpr int kBatchSize = 32'768;

  // All that has been learned, as plain bytes for a checkpoint.
  struct State {
    Model weights;
    Model momentum;
    Model variance;
    std::uint64_t steps;
  };

  // Starts from `start`, or else from random weights. The same seed and number of threads give the
  // same weights.
  Learner(std::uint64_t seed, int threads, const Network* start = nullptr);

  // Learns from one batch, drawn from `pool` at random.
  void Step(std::span<const Sample> pool, float rate);

  const Network& network() const { return *network_; }
  const State& state() const { return *state_; }
  void Restore(const State& state);

 private:
  void Update(float rate);

  const std::uint64_t seed_;
  const int threads_;
  std::unique_ptr<State> state_ = std::make_unique<State>();
  std::unique_ptr<Network> network_ = std::make_unique<Network>();
  std::vector<Model> gradients_;  // One for each thread's share of a batch.
};

}  // namespace baghchal
