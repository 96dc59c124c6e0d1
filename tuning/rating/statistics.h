// Match statistics. Counts go in and numbers come out.
//
// The two games of an opening are not independent, so all statistics are over pairs of games (the
// pentanomial model of Van den Bergh, as Fishtest and fastchess use it).
#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace baghchal {

// Pairs of games by the half points scored in them: LL, LD, DD or WL, WD, WW. The counts need not
// be whole numbers, because a pair from a replayed opening counts for less than one.
using Pentanomial = std::array<double, 5>;

// Of a pair's score, from 0 to 1.
struct Spread {
  double mean;
  double deviation;
};

// There must be a pair.
Spread SpreadOf(const Pentanomial& pairs);

// The standard deviations on each side of a 95% interval.
inline constexpr double kNormal95 = 1.959964;

struct Estimate {
  double value;
  std::optional<double> margin;  // At 95%. Nothing if the pairs give no finite interval.
};

// Nothing with no pairs, or when one side has all the points.
std::optional<Estimate> Elo(const Pentanomial& pairs);
// Elo divided by the standard deviation of the pairs. Nothing if that is zero.
std::optional<Estimate> NormalisedElo(const Pentanomial& pairs);

// Wilson's 95% interval for a share, as its two ends. `trials` must be above 0.
std::array<double, 2> IntervalOfShare(int hits, int trials);
// The chance that a fair coin splits at least as unevenly. Applied to the positions that only one
// of two engines fails, it is McNemar's exact test.
double SignTest(int heads, int tails);

enum class SprtVerdict : std::uint8_t { kInconclusive, kH0, kH1 };

// The sequential probability ratio test of "elo0 stronger" (H0) against "elo1 stronger" (H1).
struct Sprt {
  double elo0 = 0;
  double elo1 = 5;
  double alpha = 0.05;
  double beta = 0.05;
  bool logistic = false;  // Otherwise the bounds are normalised Elo.

  double LogLikelihoodRatio(const Pentanomial& pairs) const;
  double LowerBound() const;
  double UpperBound() const;
  SprtVerdict Verdict(const Pentanomial& pairs) const;
  // A rough forecast of the further pairs that a verdict will take. Nothing if there is no basis.
  std::optional<double> PairsToVerdict(const Pentanomial& pairs) const;
};

}  // namespace baghchal
