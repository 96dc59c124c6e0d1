// Gradient descent on the evaluation. Each bank learns by itself.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "tuning/train/gradient.h"

namespace baghchal {

class Learner {
 public:
  struct BankState {
    ModelBank weights;
    ModelBank momentum;
    ModelBank variance;
    std::uint64_t steps;
  };
  // All that has been learned, as plain bytes for a checkpoint.
  using State = std::array<BankState, kBankCount>;

  // Starts from `start`, or else from random weights.
  explicit Learner(std::uint64_t seed, const Network* start = nullptr);

  // Learns from a batch of one bank's samples. Threads may do so for different banks at once, each
  // with its own `scratch`.
  void Step(int bank, std::span<const Sample> batch, float rate, Gradient& scratch);

  const Network& network() const { return *network_; }
  const State& state() const { return *state_; }
  // Lets `load` overwrite the state.
  absl::Status Restore(absl::FunctionRef<absl::Status(State&)> load);

 private:
  void QuantiseAll();

  std::unique_ptr<State> state_ = std::make_unique<State>();
  std::unique_ptr<Network> network_ = std::make_unique<Network>();
};

}  // namespace baghchal
