#include "tuning/train/learner.h"

#include "engine/system/status_macros.h"
#include "tuning/train/adam.h"
#include "tuning/train/head_pass.h"

namespace baghchal {
namespace {

constexpr float kRowDecay = 0.08F;  // It also keeps the rows small, so that they compress well.
constexpr float kHeadDecay = 0.05F;
constexpr float kHeadRate = 0.5F;  // As a share of the rows' rate.

}  // namespace

Learner::Learner(std::uint64_t seed, const Network* start) {
  Random random(seed);
  for (int bank = 0; bank < kBankCount; ++bank) {
    ModelBank& weights = (*state_)[bank].weights;
    if (start != nullptr) {
      Dequantise(start->banks[bank], weights);
    } else {
      weights.Randomise(random);
    }
  }
  QuantiseAll();
}

absl::Status Learner::Restore(absl::FunctionRef<absl::Status(State&)> load) {
  RETURN_IF_ERROR(load(*state_));
  QuantiseAll();
  return absl::OkStatus();
}

void Learner::QuantiseAll() {
  for (int bank = 0; bank < kBankCount; ++bank)
    Quantise((*state_)[bank].weights, network_->banks[bank]);
}

void Learner::Step(int bank, std::span<const Sample> batch, float rate, Gradient& scratch) {
  scratch.Compute(*network_, batch);
  BankState& state = (*state_)[bank];
  Bank& rounded = network_->banks[bank];
  const Adam for_rows(rate, ++state.steps, kRowDecay);
  const Adam for_heads(kHeadRate * rate, state.steps, kHeadDecay);
  // Skipping the rows that a batch does not use saves much time, but they too must decay.
  const bool visits_all = state.steps % 4 == 0;
  WithBestLanes([&]<int kLanes> {
    for (int strip = 0; strip < kStripCount; ++strip) {
      for (int row = 0; row < kRowsPerBank; ++row) {
        if (!visits_all && !scratch.Uses(row)) continue;
        RowPart gradient = scratch.OfRow<kLanes>(strip, row);
        RowPart& weights = state.weights.strips[strip][row];
        for_rows.Step(weights, state.momentum.strips[strip][row], state.variance.strips[strip][row],
                      gradient);
        Quantise(weights, strip, rounded.rows[row]);
      }
    }
    for (int head = 0; head < kHeadsPerBank; ++head) {
      for_heads.Step(NumbersOf(state.weights.heads[head]), NumbersOf(state.momentum.heads[head]),
                     NumbersOf(state.variance.heads[head]), NumbersOf(scratch.OfHead(head)));
      Quantise(state.weights.heads[head], rounded.heads[head]);
    }
  });
}

}  // namespace baghchal
