#include "tuning/rating/ratings.h"

#include <gmock/gmock.h>

#include <cmath>

#include "engine/system/random.h"

namespace baghchal {
namespace {

double ChanceAtLead(double lead) { return 1 / (1 + std::pow(10, -lead / 400)); }

// Each pair has an opening of its own.
Pairings PairingsOf(const std::map<std::pair<int, int>, PairCounts>& counts) {
  Pairings pairings;
  std::uint64_t opening = 0;
  for (const auto& [players, pairs] : counts) {
    for (int half_points = 0; half_points <= 4; ++half_points) {
      for (int pair = 0; pair < pairs[half_points]; ++pair)
        pairings[players].Add(++opening, half_points);
    }
  }
  return pairings;
}

Pairings SimulatedRoundRobin(const std::vector<double>& truth, int pairs, Random& random) {
  Pairings pairings;
  for (int first = 0; first < std::ssize(truth); ++first) {
    for (int second = first + 1; second < std::ssize(truth); ++second) {
      const double chance = ChanceAtLead(truth[first] - truth[second]);
      for (int pair = 0; pair < pairs; ++pair) {
        int half_points = 0;
        for (int toss = 0; toss < 4; ++toss) half_points += random.Chance(chance) ? 1 : 0;
        pairings[{first, second}].Add(random.Bits(), half_points);
      }
    }
  }
  return pairings;
}

// Fits the same model by plain gradient ascent.
std::vector<double> SlowRatings(int players, const Pairings& pairings,
                                const std::map<int, double>& anchors) {
  std::vector<double> ratings(players);
  for (int round = 0; round < 3000; ++round) {
    for (const auto& [player, rating] : anchors) ratings[player] = rating;
    std::vector<double> next = ratings;
    for (const auto& [two, pairs] : pairings) {
      for (int half_points = 0; half_points <= 4; ++half_points) {
        const double surplus =
            pairs.counts()[half_points] *
            (half_points / 4.0 - ChanceAtLead(ratings[two.first] - ratings[two.second]));
        next[two.first] += 2 * surplus;
        next[two.second] -= 2 * surplus;
      }
    }
    ratings = next;
  }
  for (const auto& [player, rating] : anchors) ratings[player] = rating;
  return ratings;
}

TEST(FitRatings, AgreesWithTheSlowWay) {
  Random random(1);
  for (const std::map<int, double>& anchors :
       {std::map<int, double>{}, {{2, 1500}}, {{0, 400}, {4, 1000}}}) {
    const Pairings pairings = SimulatedRoundRobin({0, 150, 300, 320, 700}, 30, random);
    const Ratings fitted = FitRatings(5, pairings, anchors);
    const std::vector<double> slow = SlowRatings(5, pairings, anchors);
    for (int player = 0; player < 5; ++player)
      EXPECT_NEAR(fitted[player].value().value, slow[player], 0.01);
  }
}

TEST(FitRatings, GivesTwoEnginesTheirUsualElo) {
  const Estimate lead =
      FitRatings(2, PairingsOf({{{0, 1}, {34, 54, 63, 64, 75}}}), {{1, 0}})[0].value();
  EXPECT_NEAR(lead.value, 55.58, 0.01);
  EXPECT_NEAR(lead.margin.value(), 27.65, 0.2);
}

TEST(FitRatings, ItsMarginsHoldTheTruthNineteenTimesInTwenty) {
  Random random(2);
  const std::vector<double> truth = {-200, 0, 50, 150};
  int held = 0;
  for (int trial = 0; trial < 200; ++trial) {
    const Ratings fitted = FitRatings(4, SimulatedRoundRobin(truth, 40, random), {});
    for (int player = 0; player < 4; ++player)
      held +=
          std::abs(fitted[player].value().value - truth[player]) < fitted[player]->margin.value()
              ? 1
              : 0;
  }
  EXPECT_NEAR(held, 760, 20);
}

TEST(FitRatings, AFewPairsThatAgreeGiveNoNarrowMargin) {
  const Ratings fitted = FitRatings(
      3,
      PairingsOf({{{0, 1}, {0, 0, 0, 1, 0}}, {{0, 2}, {0, 0, 0, 0, 1}}, {{1, 2}, {0, 0, 0, 1, 0}}}),
      {});
  EXPECT_GT(fitted[0].value().margin, fitted[0]->value);
}

TEST(FitRatings, LeavesOutThoseWithNoFiniteRating) {
  constexpr PairCounts kMixed = {1, 2, 3, 4, 1};
  // 0 wins everything, 4 loses everything, 5 and 6 meet only each other, and 7 meets no one.
  const Pairings pairings = PairingsOf({{{0, 1}, {0, 0, 0, 0, 5}},
                                        {{1, 2}, kMixed},
                                        {{2, 3}, kMixed},
                                        {{3, 4}, {0, 0, 0, 0, 5}},
                                        {{5, 6}, kMixed}});
  const auto rated = [&](const std::map<int, double>& anchors) {
    std::string marks;
    for (const std::optional<Estimate>& rating : FitRatings(8, pairings, anchors))
      marks += rating ? 'x' : '.';
    return marks;
  };
  EXPECT_EQ(rated({}), ".xxx....");
  EXPECT_EQ(rated({{6, 0}}), ".....xx.");
  EXPECT_EQ(rated({{0, 500}, {4, 0}}), "xxxxx...");
  EXPECT_FALSE(FitRatings(2, {}, {})[0]);
}

TEST(PerformanceRating, IsWhereTheScoreIsTheExpectedOne) {
  const Estimate rating =
      PerformanceRating(std::vector<RatedGame>{{1000, 1}, {1000, 1}, {1000, 0.5}, {1000, 0.5}});
  EXPECT_NEAR(rating.value, 1000 + 400 * std::log10(3), 1e-3);
  EXPECT_NEAR(rating.margin.value(), 393.2, 0.1);
}

}  // namespace
}  // namespace baghchal
