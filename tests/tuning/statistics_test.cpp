// The reference values are those of fastchess's own tests.
#include "tuning/rating/statistics.h"

#include <gtest/gtest.h>

#include <cmath>

namespace baghchal {
namespace {

TEST(Sprt, MatchesTheReferenceValues) {
  EXPECT_NEAR((Sprt{0, 2}.LogLikelihoodRatio({365, 16618, 36229, 16974, 390})), 2.25, 0.01);
  EXPECT_NEAR((Sprt{-1.75, 0.25}.LogLikelihoodRatio({127, 4883, 10712, 5150, 104})), 3.01, 0.01);
  EXPECT_NEAR((Sprt{0, 5}.LogLikelihoodRatio({0, 0, 0, 0, 5550})), 111.8, 0.1);
  const Sprt logistic = {.elo0 = 0.5, .elo1 = 2.5, .logistic = true};
  EXPECT_NEAR(logistic.LogLikelihoodRatio({223, 9863, 21279, 10037, 246}), -3.07, 0.01);
  EXPECT_EQ(logistic.Verdict({223, 9863, 21279, 10037, 246}), SprtVerdict::kH0);
  EXPECT_NEAR(logistic.UpperBound(), 2.94, 0.01);
}

TEST(Sprt, IsSoundWhenEveryGameIsDrawn) {
  EXPECT_NEAR(Sprt().LogLikelihoodRatio({0, 0, 100, 0, 0}), -0.04, 0.01);
  EXPECT_NEAR(Sprt{.logistic = true}.LogLikelihoodRatio({0, 0, 100, 0, 0}), -1.44, 0.01);
  EXPECT_EQ(Sprt().Verdict({0, 0, 100, 0, 0}), SprtVerdict::kInconclusive);
}

TEST(Sprt, IsFiniteForEverySmallSample) {
  for (int counts = 0; counts < 243; ++counts) {
    Pentanomial pairs{};
    for (int kind = 0, digits = counts; kind < 5; ++kind, digits /= 3) pairs[kind] = digits % 3;
    for (const Sprt& sprt : {Sprt(), Sprt{-200, 200}, Sprt{.logistic = true}}) {
      ASSERT_TRUE(std::isfinite(sprt.LogLikelihoodRatio(pairs)));
    }
  }
}

TEST(Elo, MatchesTheReferenceValues) {
  const Pentanomial pairs = {34, 54, 63, 64, 75};
  EXPECT_NEAR(Elo(pairs)->value, 55.58, 0.01);
  EXPECT_NEAR(*Elo(pairs)->margin, 27.65, 0.01);
  EXPECT_NEAR(NormalisedElo(pairs)->value, 57.94, 0.01);
  EXPECT_NEAR(*NormalisedElo(pairs)->margin, 28.28, 0.01);
}

TEST(Elo, ClaimsNothingThatThePairsCannotShow) {
  EXPECT_FALSE(Elo({}));
  EXPECT_FALSE(Elo({0, 0, 0, 0, 9}));
  EXPECT_EQ(Elo({0, 0, 9, 0, 0})->value, 0);
  EXPECT_FALSE(Elo({0, 0, 9, 0, 0})->margin);
  EXPECT_FALSE(NormalisedElo({0, 0, 9, 0, 0}));
}

TEST(Statistics, WilsonsIntervalAndTheSignTest) {
  EXPECT_NEAR(IntervalOfShare(1, 10)[0], 0.0179, 1e-4);
  EXPECT_NEAR(IntervalOfShare(1, 10)[1], 0.4042, 1e-4);
  EXPECT_EQ(IntervalOfShare(0, 10)[0], 0);
  EXPECT_NEAR(SignTest(1, 5), 14.0 / 64, 1e-12);
  EXPECT_NEAR(SignTest(2500, 2400), 0.157, 1e-3);
  EXPECT_EQ(SignTest(0, 0), 1);
}

}  // namespace
}  // namespace baghchal
