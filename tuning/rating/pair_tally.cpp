#include "tuning/rating/pair_tally.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace baghchal {
namespace {

double SizeOf(const PairCounts& counts) { return std::reduce(counts.begin(), counts.end(), 0.0); }

Pentanomial AsReals(const PairCounts& counts) {
  Pentanomial pairs{};
  std::ranges::copy(counts, pairs.begin());
  return pairs;
}

}  // namespace

double MeanScore(const PairCounts& counts) { return SpreadOf(AsReals(counts)).mean; }

void PairTally::Add(std::uint64_t opening, int half_points) {
  ++counts_[half_points];
  ++pairs_;
  const auto [entry, is_new] = by_opening_.try_emplace(opening);
  if (!is_new) Weigh(entry->second, -1);
  ++entry->second[half_points];
  Weigh(entry->second, 1);
}

void PairTally::Weigh(const PairCounts& counts, double sign) {
  const double size = SizeOf(counts);
  for (std::size_t i = 0; i < counts.size(); ++i) shares_[i] += sign * counts[i] / size;
  squared_means_ += sign * std::pow(MeanScore(counts), 2);
  inverse_sizes_ += sign / size;
}

double PairTally::EffectivePairs() const {
  // A few openings may have the same mean by chance, which would make their replays look
  // independent. So the estimate includes this many more that vary as much as single pairs do.
  constexpr double kPriorOpenings = 3;
  if (!HasReplayedOpenings()) return static_cast<double>(pairs_);
  const auto openings = static_cast<double>(by_opening_.size());
  const auto [mean, deviation] = SpreadOf(shares_);
  if (deviation == 0) return openings;
  const double variance_of_pairs = deviation * deviation;
  const double variance_of_means =
      (squared_means_ - openings * mean * mean + kPriorOpenings * variance_of_pairs) /
      (openings + kPriorOpenings);
  const double if_independent = openings * openings / inverse_sizes_;
  return std::min(openings * variance_of_pairs / variance_of_means, if_independent);
}

Pentanomial PairTally::Evidence() const {
  if (!HasReplayedOpenings()) return AsReals(counts_);
  const double pairs_per_opening = EffectivePairs() / static_cast<double>(by_opening_.size());
  Pentanomial pairs = shares_;
  for (double& count : pairs) count *= pairs_per_opening;
  return pairs;
}

}  // namespace baghchal
