// The statistics when a book of openings starts again.
#include <gmock/gmock.h>

#include <cmath>
#include <iostream>

#include "engine/system/random.h"
#include "tuning/rating/ratings.h"

namespace baghchal {
namespace {

// Two equal engines. Each opening has a usual result, which favours either engine as often as the
// other, and which comes up again with the chance `habit`.
class EqualEngines {
 public:
  EqualEngines(int openings, double habit, Random& random) : habit_(habit), random_(random) {
    while (std::ssize(usual_) < openings) usual_.push_back(AnyResult());
  }

  // The half points of the first engine.
  int PlayPair(int opening) { return random_.Chance(habit_) ? usual_[opening] : AnyResult(); }

 private:
  int AnyResult() {
    return 2 + (random_.Chance(0.15) ? 1 : 0) + (random_.Chance(0.15) ? 1 : 0) -
           (random_.Chance(0.15) ? 1 : 0) - (random_.Chance(0.15) ? 1 : 0);
  }

  const double habit_;
  Random& random_;
  std::vector<int> usual_;
};

Pentanomial AsIfIndependent(const PairTally& tally) {
  Pentanomial pairs{};
  std::ranges::copy(tally.counts(), pairs.begin());
  return pairs;
}

struct Simulation {
  Sprt sprt;
  int openings;
  int most_pairs;
  int pairs_between_looks;
  double habit;
  int trials;
};

// The share of the trials in which the first engine is wrongly found to be stronger.
double ShareOfPasses(const Simulation& test,
                     const std::function<Pentanomial(const PairTally&)>& weigh) {
  Random random(1);
  int passes = 0;
  for (int trial = 0; trial < test.trials; ++trial) {
    EqualEngines engines(test.openings, test.habit, random);
    PairTally tally;
    SprtVerdict verdict = SprtVerdict::kInconclusive;
    for (int pair = 0; pair < test.most_pairs && verdict == SprtVerdict::kInconclusive; ++pair) {
      tally.Add(pair % test.openings, engines.PlayPair(pair % test.openings));
      if (tally.pairs() % test.pairs_between_looks == 0) verdict = test.sprt.Verdict(weigh(tally));
    }
    passes += verdict == SprtVerdict::kH1 ? 1 : 0;
  }
  return static_cast<double>(passes) / test.trials;
}

TEST(Replays, EqualEnginesPassAnSprtNoMoreOftenThanItStates) {
  const Simulation test = {{.elo1 = 20}, 40, 800, 40, 0.8, 300};
  EXPECT_LE(ShareOfPasses(test, &PairTally::Evidence), test.sprt.alpha);
  EXPECT_GT(ShareOfPasses(test, AsIfIndependent), 3 * test.sprt.alpha);
}

// It prints the figures of docs/performance.md.
TEST(SlowReplays, EqualEnginesPassALongSprtNoMoreOftenThanItStates) {
  for (const int openings : {500, 5000}) {
    for (const double habit : {0.0, 0.4, 0.8}) {
      const Simulation test = {{.elo1 = 5}, openings, 20'000, 100, habit, 1000};
      const double share = ShareOfPasses(test, &PairTally::Evidence);
      std::cout << openings << " openings, habit " << habit << ": " << share
                << ", or if replays counted in full " << ShareOfPasses(test, AsIfIndependent)
                << "\n";
      EXPECT_LE(share, test.sprt.alpha);
    }
  }
}

TEST(Replays, TheMarginsStillHoldTheTruthNineteenTimesInTwenty) {
  Random random(2);
  for (const double habit : {0.0, 0.8}) {
    int held_by_elo = 0;
    int held_by_fit = 0;
    for (int trial = 0; trial < 400; ++trial) {
      EqualEngines engines(40, habit, random);
      PairTally tally;
      for (int pair = 0; pair < 300; ++pair) tally.Add(pair % 40, engines.PlayPair(pair % 40));
      const auto holds = [](const Estimate& lead) {
        return std::abs(lead.value) < lead.margin ? 1 : 0;
      };
      held_by_elo += holds(Elo(tally.Evidence()).value());
      held_by_fit += holds(FitRatings(2, {{{0, 1}, tally}}, {{1, 0}})[0].value());
    }
    EXPECT_NEAR(held_by_elo, 385, 14) << habit;
    EXPECT_NEAR(held_by_fit, 385, 14) << habit;
  }
}

// The first engine's habit in an opening shows against each of its opponents.
TEST(Replays, ARoundRobinAllowsForTheOpeningThatARoundShares) {
  Random random(3);
  int held = 0;
  for (int trial = 0; trial < 400; ++trial) {
    EqualEngines engines(40, 0.8, random);
    Pairings pairings;
    for (int opponent = 1; opponent < 6; ++opponent) {
      for (int round = 0; round < 40; ++round)
        pairings[{0, opponent}].Add(round, engines.PlayPair(round));
    }
    const Estimate rating = FitRatings(6, pairings, {})[0].value();
    held += std::abs(rating.value) < rating.margin ? 1 : 0;
  }
  EXPECT_NEAR(held, 380, 14);
}

// Works from all the results at once, where PairTally keeps running sums.
double SlowEffectivePairs(const std::vector<std::vector<int>>& by_opening) {
  const auto openings = static_cast<double>(by_opening.size());
  const auto mean_of = [](const std::vector<int>& results) {
    return std::reduce(results.begin(), results.end(), 0.0) / static_cast<double>(results.size());
  };
  double mean = 0;
  for (const std::vector<int>& results : by_opening) mean += mean_of(results) / openings;
  double of_pairs = 0;
  double of_means = 0;
  double inverse_sizes = 0;
  for (const std::vector<int>& results : by_opening) {
    const auto size = static_cast<double>(results.size());
    for (const int result : results) of_pairs += std::pow(result - mean, 2) / size / openings;
    of_means += std::pow(mean_of(results) - mean, 2);
    inverse_sizes += 1 / size;
  }
  of_means = (of_means + 3 * of_pairs) / (openings + 3);
  return std::min(openings * of_pairs / of_means, openings * openings / inverse_sizes);
}

TEST(PairTally, AgreesWithTheSlowWay) {
  Random random(4);
  for (int trial = 0; trial < 50; ++trial) {
    EqualEngines engines(20, random.Fraction(), random);
    std::vector<std::vector<int>> by_opening(20);
    PairTally tally;
    for (int pair = 0; pair < 100; ++pair) {
      const int opening = pair < 20 ? pair : static_cast<int>(random.Below(20));
      tally.Add(opening, by_opening[opening].emplace_back(engines.PlayPair(opening)));
    }
    EXPECT_NEAR(tally.EffectivePairs(), SlowEffectivePairs(by_opening), 1e-6);
  }
}

TEST(PairTally, CountsEveryPairOfFreshOpeningsOrOfASingleOne) {
  PairTally fresh;
  PairTally single;
  for (int pair = 0; pair < 10; ++pair) {
    fresh.Add(pair, pair % 5);
    single.Add(0, pair % 5);
  }
  EXPECT_THAT(fresh.Evidence(), testing::Each(2));
  EXPECT_THAT(single.Evidence(), testing::Each(2));
}

TEST(Sprt, ForecastsAboutAsManyPairsAsItGoesOnToNeed) {
  Random random(5);
  const Sprt sprt = {.elo1 = 40};
  double forecast = 0;
  double needed = 0;
  for (int trial = 0; trial < 100; ++trial) {
    EqualEngines engines(1, 0, random);
    Pentanomial pairs{};
    for (int pair = 0; pair < 20; ++pair) ++pairs[engines.PlayPair(0)];
    forecast += sprt.PairsToVerdict(pairs).value();
    for (; sprt.Verdict(pairs) == SprtVerdict::kInconclusive; needed += 5) {
      for (int pair = 0; pair < 5; ++pair) ++pairs[engines.PlayPair(0)];
    }
  }
  EXPECT_THAT(forecast / needed, testing::AllOf(testing::Gt(0.6), testing::Lt(1.7)));
}

}  // namespace
}  // namespace baghchal
