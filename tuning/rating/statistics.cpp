#include "tuning/rating/statistics.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace baghchal {
namespace {

// A number for each of the five scores that a pair can have.
using PerKind = std::array<double, 5>;

constexpr PerKind kScores = {0, 0.25, 0.5, 0.75, 1};
constexpr double kEloPerUnit = 800 / std::numbers::ln10;

struct Sample {
  double count;
  PerKind shares;
};

Sample SampleOf(const Pentanomial& pairs, double least_count = 0) {
  Sample sample{};
  for (std::size_t i = 0; i < pairs.size(); ++i) {
    sample.count += sample.shares[i] = std::max(pairs[i], least_count);
  }
  for (double& share : sample.shares) share /= sample.count;
  return sample;
}

double Mean(const PerKind& shares) {
  return std::inner_product(shares.begin(), shares.end(), kScores.begin(), 0.0);
}

double Deviation(const PerKind& shares) {
  double variance = 0;
  for (std::size_t i = 0; i < shares.size(); ++i)
    variance += shares[i] * std::pow(kScores[i] - Mean(shares), 2);
  return std::sqrt(variance);
}

double EloOf(double score) { return 400 * std::log10(score / (1 - score)); }
double ScoreAt(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

// The maximum-likelihood distribution, given the `observed` one, under which `f` has mean zero.
PerKind MaxLikelihood(const PerKind& observed, const PerKind& f) {
  const auto tilted = [&](double theta) {
    PerKind shares;
    for (std::size_t i = 0; i < shares.size(); ++i) shares[i] = observed[i] / (1 + theta * f[i]);
    return shares;
  };
  double low = -1 / std::ranges::max(f);
  double high = -1 / std::ranges::min(f);
  for (int halvings = 0; halvings < 60; ++halvings) {
    const double theta = (low + high) / 2;
    (std::inner_product(f.begin(), f.end(), tilted(theta).begin(), 0.0) > 0 ? low : high) = theta;
  }
  return tilted((low + high) / 2);
}

PerKind MaxLikelihoodLogistic(const PerKind& observed, double elo) {
  PerKind f = kScores;
  for (double& value : f) value -= ScoreAt(elo);
  return MaxLikelihood(observed, f);
}

// The constraint depends on the distribution's own spread, so it is found by iteration.
PerKind MaxLikelihoodNormalised(const PerKind& observed, double elo) {
  const double t = std::numbers::sqrt2 * elo / kEloPerUnit;
  PerKind shares = {0.2, 0.2, 0.2, 0.2, 0.2};
  for (int round = 0; round < 10; ++round) {
    const double sigma = Deviation(shares);
    PerKind f = kScores;
    for (double& value : f)
      value -= 0.5 + t * sigma / 2 * (1 + std::pow((value - Mean(shares)) / sigma, 2));
    if (std::ranges::max(f) <= 0 || std::ranges::min(f) >= 0) break;
    const PerKind next = MaxLikelihood(observed, f);
    const bool settled =
        std::ranges::equal(next, shares, [](double a, double b) { return std::abs(a - b) < 1e-4; });
    shares = next;
    if (settled) break;
  }
  return shares;
}

bool IsEmpty(const Pentanomial& pairs) { return pairs == Pentanomial{}; }

}  // namespace

Spread SpreadOf(const Pentanomial& pairs) {
  const PerKind shares = SampleOf(pairs).shares;
  return {Mean(shares), Deviation(shares)};
}

std::optional<Estimate> Elo(const Pentanomial& pairs) {
  if (IsEmpty(pairs)) return std::nullopt;
  const Sample sample = SampleOf(pairs);
  const double mean = Mean(sample.shares);
  if (mean <= 0 || mean >= 1) return std::nullopt;
  const double spread = kNormal95 * Deviation(sample.shares) / std::sqrt(sample.count);
  if (spread == 0 || mean - spread <= 0 || mean + spread >= 1) return Estimate{EloOf(mean)};
  return Estimate{EloOf(mean), (EloOf(mean + spread) - EloOf(mean - spread)) / 2};
}

std::optional<Estimate> NormalisedElo(const Pentanomial& pairs) {
  if (IsEmpty(pairs)) return std::nullopt;
  const Sample sample = SampleOf(pairs);
  const double sigma = Deviation(sample.shares);
  if (sigma == 0) return std::nullopt;
  return Estimate{kEloPerUnit * (Mean(sample.shares) - 0.5) / (std::numbers::sqrt2 * sigma),
                  kEloPerUnit * kNormal95 / std::sqrt(2 * sample.count)};
}

std::array<double, 2> IntervalOfShare(int hits, int trials) {
  constexpr double kSquare = kNormal95 * kNormal95;
  const double centre = hits + kSquare / 2;
  const double spread = kNormal95 * std::sqrt(1.0 * hits * (trials - hits) / trials + kSquare / 4);
  return {hits == 0 ? 0 : (centre - spread) / (trials + kSquare),
          hits == trials ? 1 : (centre + spread) / (trials + kSquare)};
}

double SignTest(int heads, int tails) {
  const int tosses = heads + tails;
  double log_chance = -tosses * std::numbers::ln2;
  double tail = 0;
  for (int count = 0; count <= std::min(heads, tails); ++count) {
    tail += std::exp(log_chance);
    log_chance += std::log((tosses - count) / (count + 1.0));
  }
  return std::min(2 * tail, 1.0);
}

// The exact formula. The usual approximation divides by the variance, which is zero if every game
// is drawn.
double Sprt::LogLikelihoodRatio(const Pentanomial& pairs) const {
  if (IsEmpty(pairs)) return 0;
  const Sample sample = SampleOf(pairs, 0.001);
  const auto likeliest = logistic ? MaxLikelihoodLogistic : MaxLikelihoodNormalised;
  const PerKind h0 = likeliest(sample.shares, elo0);
  const PerKind h1 = likeliest(sample.shares, elo1);
  double ratio = 0;
  for (std::size_t i = 0; i < h0.size(); ++i)
    ratio += sample.count * sample.shares[i] * std::log(h1[i] / h0[i]);
  return ratio;
}

double Sprt::LowerBound() const { return std::log(beta / (1 - alpha)); }
double Sprt::UpperBound() const { return std::log((1 - beta) / alpha); }

SprtVerdict Sprt::Verdict(const Pentanomial& pairs) const {
  const double ratio = LogLikelihoodRatio(pairs);
  if (ratio >= UpperBound()) return SprtVerdict::kH1;
  return ratio <= LowerBound() ? SprtVerdict::kH0 : SprtVerdict::kInconclusive;
}

// Wald's approximation, which treats the log-likelihood ratio as a random walk between the bounds.
std::optional<double> Sprt::PairsToVerdict(const Pentanomial& pairs) const {
  if (IsEmpty(pairs)) return std::nullopt;
  const Sample sample = SampleOf(pairs);
  const double sigma = logistic ? Deviation(sample.shares) : 1;
  if (sigma == 0) return std::nullopt;
  const double step = logistic ? (ScoreAt(elo1) - ScoreAt(elo0)) / sigma
                               : std::numbers::sqrt2 * (elo1 - elo0) / kEloPerUnit;
  const double variance = step * step;  // Of the ratio's change with each pair.
  const double ratio = LogLikelihoodRatio(pairs);
  const double up = std::max(UpperBound() - ratio, 0.0);
  const double down = std::max(ratio - LowerBound(), 0.0);

  // Early on, most of the observed drift is noise, so only the part beyond that is believed.
  const double noise = 2 * sample.count * variance;
  if (ratio * ratio <= noise) return up * down / variance;
  const double drift = ratio / sample.count * (1 - noise / (ratio * ratio));
  const double ahead = drift > 0 ? up : down;
  const double behind = drift > 0 ? down : up;
  const double tilt = 2 * std::abs(drift) / variance;
  const double chance_ahead = std::expm1(-tilt * behind) / std::expm1(-tilt * (ahead + behind));
  return (chance_ahead * ahead - (1 - chance_ahead) * behind) / std::abs(drift);
}

}  // namespace baghchal
