// Back-propagation. The forward pass uses the rounded weights, so training makes up for rounding.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "tuning/train/model.h"
#include "tuning/train/sampler.h"

namespace baghchal {

// The gradient of a batch's total loss with respect to one bank.
//
// Adding each sample's gradient to its rows would be slow, since the rows do not fit the cache. So
// the samples' gradients are kept, and a row's is summed from them when it is asked for.
class Gradient {
 public:
  static constexpr int kBatchSize = 8'192;

  // Takes from one to kBatchSize samples, which must all belong to one bank.
  void Compute(const Network& network, std::span<const Sample> samples);

  bool Uses(int row) const { return first_user_[row] < first_user_[row + 1]; }
  ModelHead& OfHead(int head) { return heads_[head]; }

  // It is quickest to ask for all the rows of one strip in order, and then for the next strip's.
  template <int kLanes>
  RowPart OfRow(int strip, int row) const {
    using Floats = Vector<float, 4 * kLanes>;
    constexpr int kVectors = kPairsPerStrip / kLanes;
    const Strip& by_sample = strips_[strip];
    // Load the next strip into the cache, a little with each row.
    const Strip& next_strip = strips_[(strip + 1) % kStripCount];
    for (int i = 0; i < 2; ++i) __builtin_prefetch(&next_strip[(2 * row + i) % kBatchSize], 0, 2);
    Floats high[kVectors] = {};
    Floats low[kVectors] = {};
    for (int user = first_user_[row]; user < first_user_[row + 1]; ++user) {
      for (int i = 0; i < kVectors; ++i) {
        const auto packed = VectorsAt<4 * kLanes>(by_sample[users_[user]].pairs.data())[i];
        high[i] += reinterpret_cast<Floats>(packed);
        low[i] += reinterpret_cast<Floats>(packed << 16);
      }
    }
    RowPart sum;
    for (int i = 0; i < kVectors; ++i) {
      VectorsAt<4 * kLanes>(sum.data())[i] = high[i];
      VectorsAt<4 * kLanes>(sum.data())[kVectors + i] = low[i];
    }
    return sum;
  }

 private:
  // The gradient with respect to a sample's sums, for one strip. To save memory, a word holds the
  // upper halves of a pair's two floats (bfloat16), with the high sum's on top.
  struct alignas(64) PackedGradients {
    std::array<std::uint32_t, kPairsPerStrip> pairs;
  };
  // The extra entry keeps the strips from competing for the same sets of the cache.
  using Strip = std::array<PackedGradients, kBatchSize + 1>;

  struct Example {
    Features features;
    Sample sample;
    int number;  // In the batch, once that is sorted by head.
  };

  template <int kLanes>
  void Backpropagate(const Network& network, std::span<const Example> examples);
  void ListUsers();

  std::array<std::vector<Example>, kHeadsPerBank> by_head_;
  std::array<ModelHead, kHeadsPerBank> heads_;
  std::array<Strip, kStripCount> strips_;
  // The numbers of the samples that use each row, row after row.
  std::array<std::uint16_t, kBatchSize * kActiveRows> users_;
  std::array<int, kRowsPerBank + 1> first_user_;
};

}  // namespace baghchal
