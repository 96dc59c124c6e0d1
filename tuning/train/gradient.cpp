#include "tuning/train/gradient.h"

#include <bit>
#include <cstring>
#include <numeric>

#include "tuning/train/head_pass.h"
#include "tuning/train/loss.h"

namespace baghchal {
namespace {

// A sample's weight in the loss. Weighting by the whole rarity would undo the sampler's bias
// towards the network's mistakes, so use its square root.
float WeightOf(const Sample& sample) { return std::sqrt(static_cast<float>(sample.rarity)); }

// The derivative of a pair's product with respect to one of its sums, times kActivationScale.
std::int16_t SlopeOfProduct(std::int16_t own, std::int16_t other) {
  return own == Clamped(own) ? Clamped(other) : 0;
}

std::uint32_t Bfloat16Of(float number) {
  return (std::bit_cast<std::uint32_t>(number) + 0x8000) >> 16;
}

}  // namespace

void Gradient::Compute(const Network& network, std::span<const Sample> samples) {
  for (std::vector<Example>& examples : by_head_) examples.clear();
  heads_ = {};
  WithBestLanes([&]<int kLanes> {
    for (const Sample& sample : samples) {
      const Features features = FeaturesOf(sample.position());
      by_head_[features.head].push_back({features, sample});
    }
    ListUsers();
    for (const std::vector<Example>& examples : by_head_) {
      if (!examples.empty()) Backpropagate<kLanes>(network, examples);
    }
  });
}

// A counting sort. It also numbers the examples.
void Gradient::ListUsers() {
  first_user_.fill(0);
  for (const std::vector<Example>& examples : by_head_) {
    for (const Example& example : examples) {
      for (const int row : std::span(example.features.rows).first(kActiveRows)) ++first_user_[row];
    }
  }
  std::partial_sum(first_user_.begin(), first_user_.end(), first_user_.begin());
  int number = 0;
  for (std::vector<Example>& examples : by_head_) {
    for (Example& example : examples) {
      example.number = number++;
      for (const int row : std::span(example.features.rows).first(kActiveRows))
        users_[--first_user_[row]] = example.number;
    }
  }
}

// All of the examples are for one head.
template <int kLanes>
void Gradient::Backpropagate(const Network& network, std::span<const Example> examples) {
  const Features& first = examples.front().features;
  HeadPass<kLanes> head(network.banks[first.bank].heads[first.head], heads_[first.head]);
  std::array<PairSums, kChunk> sums;
  ForEachChunk(examples, [&](std::span<const Example> chunk) {
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      for (Strip& strip : strips_) __builtin_prefetch(&strip[chunk[i].number], 1, 2);
      sums[i] = SumRows<4 * kLanes>(network, chunk[i].features);
      head.SetInputs(i, sums[i]);
    }
    head.Learn(chunk.size(), [&](std::size_t i, float logits) {
      return WeightOf(chunk[i].sample) * LossDerivative(logits, chunk[i].sample.value());
    });
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      const auto& [high, low] = sums[i];
      alignas(64) std::array<std::uint32_t, kPairCount> packed;
      for (int pair = 0; pair < kPairCount; ++pair) {
        const float by_product = head.product_gradients()[i][pair] / kActivationScale;
        packed[pair] = Bfloat16Of(by_product * SlopeOfProduct(high[pair], low[pair])) << 16 |
                       Bfloat16Of(by_product * SlopeOfProduct(low[pair], high[pair]));
      }
      for (int strip = 0; strip < kStripCount; ++strip) {
        std::memcpy(&strips_[strip][chunk[i].number], &packed[strip * kPairsPerStrip],
                    sizeof(PackedGradients));
      }
    }
  });
}

}  // namespace baghchal
