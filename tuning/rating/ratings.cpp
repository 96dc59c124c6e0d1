#include "tuning/rating/ratings.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace baghchal {
namespace {

using Matrix = std::vector<std::vector<double>>;

constexpr double kEloPerLogit = 400 / std::numbers::ln10;

double ExpectedScore(double lead) { return 1 / (1 + std::exp(-lead / kEloPerLogit)); }

// How fast the expected score rises with the lead.
double SlopeAt(double lead) { return ExpectedScore(lead) * ExpectedScore(-lead) / kEloPerLogit; }

// The sum over the pairs of (score - expected) to the given power.
double Residuals(const PairTally& tally, double expected, int power) {
  const Pentanomial pairs = tally.Evidence();
  double sum = 0;
  for (int half_points = 0; half_points < std::ssize(pairs); ++half_points)
    sum += pairs[half_points] * std::pow(half_points / 4.0 - expected, power);
  return sum;
}

// Gauss-Jordan elimination. It needs no pivoting, since the matrix is positive definite.
Matrix Inverse(Matrix matrix) {
  for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
    const double divisor = std::exchange(matrix[pivot][pivot], 1);
    for (double& value : matrix[pivot]) value /= divisor;
    for (std::size_t row = 0; row < matrix.size(); ++row) {
      if (row == pivot) continue;
      const double factor = std::exchange(matrix[row][pivot], 0);
      for (std::size_t column = 0; column < matrix.size(); ++column)
        matrix[row][column] -= factor * matrix[pivot][column];
    }
  }
  return matrix;
}

std::vector<double> Product(const Matrix& matrix, const std::vector<double>& vector) {
  std::vector<double> product;
  for (const std::vector<double>& row : matrix)
    product.push_back(std::inner_product(row.begin(), row.end(), vector.begin(), 0.0));
  return product;
}

// Adds to `sources` each player who took points from them, directly or through other players. If
// `took_points` is false, it adds those who gave points to them instead.
std::vector<bool> Reached(std::vector<bool> sources, const Pairings& pairings, bool took_points) {
  for (bool grew = true; std::exchange(grew, false);) {
    for (const auto& [players, pairs] : pairings) {
      const auto [first, second] = players;
      if (sources[first] == sources[second]) continue;
      const bool first_must_score = sources[second] == took_points;
      if (Residuals(pairs, first_must_score ? 0 : 1, 2) > 0)
        sources[first] = sources[second] = grew = true;
    }
  }
  return sources;
}

// A rating is finite only if its player both took points from the fixed ones and gave them some.
std::vector<bool> RatedGiven(const std::map<int, double>& fixed, int players,
                             const Pairings& pairings) {
  std::vector<bool> rated(players);
  for (const auto& [player, rating] : fixed) rated[player] = true;
  const std::vector<bool> took = Reached(rated, pairings, true);
  const std::vector<bool> gave = Reached(rated, pairings, false);
  for (int player = 0; player < players; ++player) rated[player] = took[player] && gave[player];
  return rated;
}

// The first member of the largest group that can be rated together.
int BestConnected(int players, const Pairings& pairings) {
  std::vector<std::int64_t> group_sizes(players);
  for (int player = 0; player < players; ++player)
    group_sizes[player] = std::ranges::count(RatedGiven({{player, 0}}, players, pairings), true);
  return static_cast<int>(std::ranges::max_element(group_sizes) - group_sizes.begin());
}

class RatingFit {
 public:
  RatingFit(int players, const Pairings& pairings, const std::map<int, double>& fixed)
      : is_rated_(RatedGiven(fixed, players, pairings)),
        is_free_(is_rated_),
        pairings_(pairings),
        ratings_(players, fixed.begin()->second) {
    std::erase_if(pairings_, [&](const auto& pairing) {
      return !is_rated_[pairing.first.first] || !is_rated_[pairing.first.second];
    });
    for (const auto& [player, rating] : fixed) {
      is_free_[player] = false;
      ratings_[player] = rating;
    }
    for (int steps = 0; steps < 1000 && NewtonStep() > 1e-6;) ++steps;
  }

  const std::vector<bool>& is_rated() const { return is_rated_; }

  // A weighted sum of the ratings, such as one rating minus the mean. The margin is the sandwich
  // estimate, which uses the observed variance of the pairs: draws make that less than the model's.
  Estimate Sum(std::vector<double> weights) const {
    Estimate sum = {std::inner_product(weights.begin(), weights.end(), ratings_.begin(), 0.0)};
    const std::vector<double> influence = Solve(std::move(weights));
    double variance = 0;
    for (const auto& [players, pairs] : pairings_) {
      const double expected = ExpectedScore(Lead(players));
      // A few pairs may all score the same by chance, so add one with the greatest variance.
      const double spread = Residuals(pairs, expected, 2) + expected * (1 - expected);
      variance += std::pow(influence[players.first] - influence[players.second], 2) * spread;
    }
    sum.margin = kNormal95 * std::sqrt(std::max(variance, VarianceOverOpenings(influence)));
    return sum;
  }

 private:
  // An engine's bad opening costs it points against every opponent, so the pairings of a round are
  // not independent. This variance allows for that, but alone it would be too rough in few rounds.
  double VarianceOverOpenings(const std::vector<double>& influence) const {
    std::map<std::uint64_t, double> errors;  // By opening.
    for (const auto& [players, pairs] : pairings_) {
      const auto openings = static_cast<double>(pairs.by_opening().size());
      if (openings < 2) continue;
      // The square root makes up for the degree of freedom that the fit has used.
      const double weight = (influence[players.first] - influence[players.second]) *
                            pairs.EffectivePairs() / std::sqrt(openings * (openings - 1));
      const double expected = ExpectedScore(Lead(players));
      for (const auto& [opening, counts] : pairs.by_opening())
        errors[opening] += weight * (MeanScore(counts) - expected);
    }
    double variance = 0;
    for (const auto& [opening, error] : errors) variance += error * error;
    return variance;
  }

  double Lead(std::pair<int, int> players) const {
    return ratings_[players.first] - ratings_[players.second];
  }

  // The changes of the free ratings that would add `points` to each player's expected total.
  std::vector<double> Solve(std::vector<double> points) const {
    for (std::size_t player = 0; player < points.size(); ++player) {
      if (!is_free_[player]) points[player] = 0;
    }
    return Product(inverse_information_, points);
  }

  // Returns the largest component of the undamped step, which measures convergence.
  double NewtonStep() {
    const std::size_t count = ratings_.size();
    std::vector<double> surplus(count);
    Matrix information(count, std::vector<double>(count));
    for (const auto& [players, pairs] : pairings_) {
      const auto [first, second] = players;
      const double residual = Residuals(pairs, ExpectedScore(Lead(players)), 1);
      const double weight = pairs.EffectivePairs() * SlopeAt(Lead(players));
      surplus[first] += residual;
      surplus[second] -= residual;
      information[first][first] += weight;
      information[second][second] += weight;
      if (is_free_[first] && is_free_[second])
        information[first][second] = information[second][first] = -weight;
    }
    for (std::size_t player = 0; player < count; ++player) {
      if (!is_free_[player]) information[player][player] = 1;
    }
    inverse_information_ = Inverse(std::move(information));

    const std::vector<double> step = Solve(std::move(surplus));
    double largest = 0;
    for (const double change : step) largest = std::max(largest, std::abs(change));
    // Far from the answer, a whole step would overshoot.
    const double share = kEloPerLogit / std::max(largest, kEloPerLogit);
    for (std::size_t player = 0; player < count; ++player) ratings_[player] += share * step[player];
    return largest;
  }

  const std::vector<bool> is_rated_;
  std::vector<bool> is_free_;
  Pairings pairings_;
  std::vector<double> ratings_;
  Matrix inverse_information_;
};

}  // namespace

Ratings FitRatings(int players, const Pairings& pairings, const std::map<int, double>& anchors) {
  // Only differences can be fitted, so with no anchor one player is fixed at 0.
  const RatingFit fit(
      players, pairings,
      anchors.empty() ? std::map<int, double>{{BestConnected(players, pairings), 0}} : anchors);
  const double rated = static_cast<double>(std::ranges::count(fit.is_rated(), true));
  Ratings ratings(players);
  if (anchors.empty() && rated < 2) return ratings;
  for (int player = 0; player < players; ++player) {
    if (!fit.is_rated()[player]) continue;
    std::vector<double> weights(players);
    for (int other = 0; anchors.empty() && other < players; ++other)
      weights[other] = fit.is_rated()[other] ? -1 / rated : 0;
    weights[player] += 1;
    ratings[player] = anchors.contains(player) ? Estimate{anchors.at(player), 0} : fit.Sum(weights);
  }
  return ratings;
}

Estimate PerformanceRating(std::span<const RatedGame> games) {
  double low = -10'000;
  double high = 10'000;
  while (high - low > 1e-6) {
    const double middle = (low + high) / 2;
    double surplus = 0;
    for (const RatedGame& game : games)
      surplus += game.score - ExpectedScore(middle - game.opponent);
    (surplus > 0 ? low : high) = middle;
  }
  double information = 0;
  for (const RatedGame& game : games) information += SlopeAt(low - game.opponent) / kEloPerLogit;
  return {low, kNormal95 / std::sqrt(information)};
}

}  // namespace baghchal
