// Counts pairs of games by their opening, and works out how much evidence they hold.
//
// An engine has its good and its bad openings, so two pairs from one opening tend to end alike. The
// second is then worth less than a pair from a fresh opening. This is cluster sampling, with each
// opening as a cluster.
#pragma once

#include <array>
#include <cstdint>
#include <map>

#include "tuning/rating/statistics.h"

namespace baghchal {

// Whole numbers of pairs, in the order of a Pentanomial.
using PairCounts = std::array<std::int32_t, 5>;

// From 0 to 1. There must be a pair.
double MeanScore(const PairCounts& counts);

class PairTally {
 public:
  // `opening` is any number that identifies it. `half_points` is from 0 to 4.
  void Add(std::uint64_t opening, int half_points);

  const PairCounts& counts() const { return counts_; }
  std::int64_t pairs() const { return pairs_; }
  const std::map<std::uint64_t, PairCounts>& by_opening() const { return by_opening_; }
  // If all the pairs have one opening, they are a fair sample of play from that position, and
  // nothing is claimed about any other. So that case does not count as replaying.
  bool HasReplayedOpenings() const {
    return by_opening_.size() > 1 && std::ssize(by_opening_) < pairs_;
  }

  // Independent pairs that would hold as much evidence. Every opening has the same weight. Unless
  // an opening was replayed, these are the counts themselves.
  Pentanomial Evidence() const;
  double EffectivePairs() const;

 private:
  // Adds one opening to the sums below, or with a `sign` of -1 takes it out.
  void Weigh(const PairCounts& counts, double sign);

  PairCounts counts_{};
  std::int64_t pairs_ = 0;
  std::map<std::uint64_t, PairCounts> by_opening_;
  // Sums over the openings, kept up to date because an SPRT asks after every pair.
  Pentanomial shares_{};
  double squared_means_ = 0;
  double inverse_sizes_ = 0;
};

}  // namespace baghchal
