#include <gmock/gmock.h>

#include <fstream>

#include "engine/eval/built_in.h"
#include "engine/search/pressure_tree.h"
#include "tests/support/folders.h"
#include "tests/support/games.h"
#include "tests/support/programs.h"
#include "tests/support/tables.h"
#include "tuning/train/pressure_calibration.h"
#include "tuning/train/pressure_learner.h"
#include "tuning/train/training.h"

namespace baghchal {
namespace {

TEST(PressureLearner, LearnsARuleAndAppliesItToNewPositions) {
  const auto samples_of = [](std::uint64_t seed) {
    std::vector<PressureSample> samples;
    for (const Position& position : RandomPositions(seed, 200)) {
      if (!Game(position).IsOver())
        samples.push_back({position, Contains(position.goats(), PointAt(2, 2)) ? 0.9F : 0.2F});
    }
    return samples;
  };
  PressureLearner learner(BuiltInNetwork(), 1);
  const std::vector<PressureSample> pool = samples_of(1);
  learner.LearnRound(pool, 100, 0.004F);
  const std::vector<PressureSample> unseen = samples_of(2);
  double error = 0;
  for (const auto& [position, pressure] : unseen)
    error += std::abs(PressureOn(position, learner.networks()) - pressure);
  EXPECT_LT(error / unseen.size(), 0.05);
}

TEST(PressureSamples, AverageTheRepliesAndCarryBackTheLaterErrors) {
  const auto after = [](const char* moves) {
    return GameFrom(std::string("startpos moves ") + moves).position();
  };
  const auto pressure_on = [](const Position& each) { return PressureOn(each, BuiltInNetworks()); };
  const Position first = after("c5");
  const Position played = after("c5 a1b2 c1");
  const Position not_played = after("c5 a1a2 e3");
  const PressureGame game = {{{first, 1, {{played, 4}, {not_played, 2}}}, {played, 6, {}}}};
  std::vector<PressureSample> samples;
  AddPressureSamples(game, BuiltInNetworks(), samples);

  ASSERT_EQ(samples.size(), 2);
  EXPECT_EQ(samples[0].position, played);
  EXPECT_EQ(samples[0].pressure, 6.0 / 8);
  const double discount = DiscountAt(first);
  const double mean = (1 + discount * (4 * pressure_on(played) + 2 * pressure_on(not_played))) / 8;
  EXPECT_EQ(samples[1].position, first);
  EXPECT_NEAR(samples[1].pressure, mean + 0.75 * discount * (6.0 / 8 - pressure_on(played)), 1e-6);
}

TEST(PressureCalibration, RecoversTheCurveThatMadeTheData) {
  const PressureCalibration truth = {0.7, -0.9};
  Random random(4);
  std::vector<PressureForecast> forecasts(20'000);
  for (auto& [pressure, came_true] : forecasts) {
    pressure = 0.001 + 0.998 * random.Fraction();
    came_true = random.Chance(truth(pressure));
  }
  EXPECT_NEAR(FitPressure(forecasts).slope, truth.slope, 0.05);
  EXPECT_NEAR(FitPressure(forecasts).intercept, truth.intercept, 0.05);
}

// The tables of the whole game are too large for a quick test, and resuming needs no true values.
class ArbitraryOracle : public Oracle {
 public:
  int last_hand() const override { return kGoatCount; }
  ExactValue Value(const Position& position) const override {
    const bool follows_a_placement = position.to_move() == kTigers && !position.IsSlidingPhase();
    return {follows_a_placement && position.key() % 16 == 0 ? Outcome::kWin : Outcome::kDraw};
  }
};

// Lets a run fail part-way, as if it were killed.
class FailingOracle : public ArbitraryOracle {
 public:
  explicit FailingOracle(std::filesystem::path checkpoint) : checkpoint_(std::move(checkpoint)) {}

  ExactValue Value(const Position& position) const override {
    if (std::filesystem::exists(checkpoint_)) throw std::runtime_error("killed");
    return ArbitraryOracle::Value(position);
  }

 private:
  const std::filesystem::path checkpoint_;
};

TEST(PressureTraining, ResumesToTheSameNetworkAndNamesItsWeights) {
  const ScratchFolder whole;
  const ScratchFolder cut;
  const auto train = [](const Oracle& oracle, const ScratchFolder& out, const Network& weights) {
    return TrainPressure(oracle, weights, {.out = out / "", .threads = 2, .rounds = 3, .games = 6});
  };
  ASSERT_TRUE(train(ArbitraryOracle(), whole, BuiltInNetwork()).ok());
  EXPECT_ANY_THROW(
      train(FailingOracle(cut / "pressure-checkpoint.bin"), cut, BuiltInNetwork()).IgnoreError());
  EXPECT_FALSE(ReadWhole(cut / "pressure.bin") == ReadWhole(whole / "pressure.bin"));
  ASSERT_TRUE(train(ArbitraryOracle(), cut, BuiltInNetwork()).ok());
  const std::string trained = ReadWhole(whole / "pressure.bin");
  EXPECT_TRUE(ReadWhole(cut / "pressure.bin") == trained);
  EXPECT_EQ(trained.substr(0, 8), ReadWhole(SourceFile("engine/eval/weights.bin")).substr(16, 8));

  std::ofstream(whole / "pressure-checkpoint.bin", std::ios::app) << "12345678";
  EXPECT_THAT(MessageOf(train(ArbitraryOracle(), whole, BuiltInNetwork())),
              testing::HasSubstr("damaged"));

  const auto other = std::make_unique<Network>(BuiltInNetwork());
  ++other->banks[3].rows[7][0];
  EXPECT_THAT(MessageOf(train(ArbitraryOracle(), cut, *other)),
              testing::HasSubstr("other weights"));
}

TEST(PressureTraining, NeedsTheTablesOfTheWholeGame) {
  const ScratchFolder folder;
  for (const char* command : {"pressure", "calibrate"}) {
    const ProgramResult result =
        RunProgram("baghchal-train", {command, "--tables", TestTables(), "--out", folder / "out"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, testing::HasSubstr("needs the tables of the whole game"));
  }
}

}  // namespace
}  // namespace baghchal
