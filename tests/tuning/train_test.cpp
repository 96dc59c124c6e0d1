#include <gmock/gmock.h>

#include "engine/engine.h"
#include "engine/eval/built_in.h"
#include "engine/eval/network_file.h"
#include "engine/oracle/critical_sampler.h"
#include "engine/oracle/tables_in_memory.h"
#include "tests/support/games.h"
#include "tests/support/programs.h"
#include "tests/support/tables.h"
#include "tuning/train/calibration.h"
#include "tuning/train/gradient.h"
#include "tuning/train/hard_positions.h"
#include "tuning/train/learner.h"
#include "tuning/train/loss.h"
#include "tuning/train/spsa.h"

namespace baghchal {
namespace {

using testing::HasSubstr;

const Oracle& TestOracle() {
  static const TablesInMemory kOracle =
      TablesInMemory::Load(TestTables(), BlockedGoats::kDraw, 2, [](double) {}).value();
  return kOracle;
}

TEST(Oracle, AgreesWithTheCriticalPositions) {
  int checked = 0;
  for (const CriticalPosition& critical : CriticalPositions()) {
    if (!TestOracle().Covers(critical.position)) continue;
    ++checked;
    for (const auto& [move, value] : critical.moves)
      ASSERT_EQ(TestOracle().OutcomeOf(critical.position, move), value.outcome);
  }
  EXPECT_GT(checked, 1'000);
}

TEST(Oracle, GivesTheGoatsTheBestOfTheirPlacements) {
  int checked = 0;
  for (const Position& position : RandomPositions(3, 300)) {
    if (position.to_move() != kGoats || position.IsSlidingPhase() || HasEnded(position) ||
        !TestOracle().Covers(position))
      continue;
    ++checked;
    Outcome best = Outcome::kLoss;
    for (const Move move : GenerateMoves(position))
      best = std::max(best, TestOracle().OutcomeOf(position, move));
    ASSERT_EQ(TestOracle().Value(position).outcome, best);
  }
  EXPECT_GT(checked, 50);
}

TEST(CriticalSampler, EachPositionHasARightMoveAndAMistake) {
  for (const CriticalPosition& critical : SampleCriticalPositions(TestOracle(), 40, 1, 2)) {
    const auto mistakes = std::ranges::count_if(
        critical.moves, [&](const auto& valued) { return critical.IsMistake(valued.move); });
    EXPECT_GT(mistakes, 0);
    EXPECT_LT(mistakes, critical.moves.size());
  }
}

TEST(HardPositions, DefeatASearchWithTheHandWrittenEvaluation) {
  const auto engine = Engine::Create({.hash_mebibytes = 1}).value();
  const auto positions = SampleHardPositions(TestOracle(), 4, 1, 2).value();
  for (const CriticalPosition& hard : positions) {
    engine->NewGame();
    const SearchRequest request = {.limits = {.nodes = 20'000},
                                   .evaluator = Evaluator::kHandWritten};
    EXPECT_TRUE(hard.IsMistake(engine->Search(Game(hard.position), request)->BestMove()));
  }
}

// A slow and obvious forward pass in floating point, to check the gradients against.
double SlowLogits(const ModelBank& model, const Position& position) {
  const Features features = FeaturesOf(position);
  std::vector<double> sums(2 * kPairCount);
  for (int i = 0; i < kActiveRows; ++i) {
    for (int j = 0; j < kPairCount; ++j) {
      const RowPart& part = model.strips[j / kPairsPerStrip][features.rows[i]];
      sums[j] += part[j % kPairsPerStrip];
      sums[kPairCount + j] += part[kPairsPerStrip + j % kPairsPerStrip];
    }
  }
  std::vector<double> inputs(kPairCount);
  for (int j = 0; j < kPairCount; ++j)
    inputs[j] = std::clamp(sums[j], 0.0, 1.0) * std::clamp(sums[kPairCount + j], 0.0, 1.0);
  const ModelHead& head = model.heads[features.head];
  double score = head.score_bias[0];
  const auto pass = [&](const auto& layer, int first_weight) {
    std::vector<double> outputs(layer.biases.begin(), layer.biases.end());
    for (int output = 0; output < kHiddenCount; ++output) {
      for (std::size_t input = 0; input < inputs.size(); ++input)
        outputs[output] += inputs[input] * layer.weights[input][output];
      outputs[output] = std::clamp(outputs[output], 0.0, 1.0);
      score += outputs[output] * head.score_weights[first_weight + output];
    }
    inputs = outputs;
  };
  pass(head.first, 0);
  pass(head.second, kHiddenCount);
  return ModelHead::kScoreGain * score;
}

// The weights are rounded, so the two gradients differ a little. Compare their direction and
// length.
TEST(Gradient, MatchesFiniteDifferences) {
  const Position position = GameFrom("T1TG1/T2GG/GG3/5/T1G2 t 12 2").position();
  const Features features = FeaturesOf(position);
  const auto model = std::make_unique<ModelBank>();
  const auto network = std::make_unique<Network>();
  Random random(1);
  model->Randomise(random);
  Quantise(*model, network->banks[features.bank]);
  Dequantise(network->banks[features.bank], *model);
  const Sample sample = {
      position.tigers(), position.goats(), 2 * 12 + kTigers, Outcome::kWin, 0, 1};
  const auto gradient = std::make_unique<Gradient>();
  gradient->Compute(*network, std::span(&sample, 1));

  const auto compare = [&](std::span<float> weights, std::span<const float> slopes) {
    double along = 0;
    double expected_square = 0;
    double square = 0;
    for (std::size_t i = 0; i < weights.size(); i += weights.size() / 60 + 1) {
      const float before = ResultLoss(SlowLogits(*model, position), sample.outcome);
      const float weight = std::exchange(weights[i], weights[i] + 0.002F);
      const double expected =
          (ResultLoss(SlowLogits(*model, position), sample.outcome) - before) / 0.002;
      weights[i] = weight;
      along += expected * slopes[i];
      expected_square += expected * expected;
      square += slopes[i] * slopes[i];
    }
    EXPECT_GT(along / std::sqrt(expected_square * square), 0.9);
    EXPECT_NEAR(std::sqrt(square / expected_square), 1, 0.2);
  };
  for (const auto& [strip, window] : {std::pair(0, 2), std::pair(kStripCount - 1, kLineCount)}) {
    const int row = features.rows[window];
    compare(model->strips[strip][row], gradient->OfRow<4>(strip, row));
  }
  ModelHead& head = model->heads[features.head];
  ModelHead& slopes = gradient->OfHead(features.head);
  compare(NumbersOf(head.first), NumbersOf(slopes.first));
  compare(NumbersOf(head.second), NumbersOf(slopes.second));
  compare(head.score_weights, slopes.score_weights);
}

// Samples for one bank: the sliding phase, with three or four goats captured.
std::vector<Sample> SamplesOfABank(int count) {
  std::vector<Sample> samples(2 * count);
  GenerateSamples(TestOracle(), BuiltInNetwork(), 1, 2, samples);
  const std::span<Sample> share = EqualPart(std::span(samples), 1, CountCoveredBanks(TestOracle()));
  return {share.begin(), share.end()};
}

TEST(Gradient, OfABatchIsTheSumOfItsSamples) {
  const std::vector<Sample> samples = SamplesOfABank(40);
  const auto gradient = std::make_unique<Gradient>();
  const int strip = 3;
  std::vector<RowPart> expected(kRowsPerBank);
  for (const Sample& sample : samples) {
    gradient->Compute(BuiltInNetwork(), std::span(&sample, 1));
    for (int row = 0; row < kRowsPerBank; ++row) {
      std::ranges::transform(expected[row], gradient->OfRow<4>(strip, row), expected[row].begin(),
                             std::plus());
    }
  }
  gradient->Compute(BuiltInNetwork(), samples);
  EXPECT_GT(
      std::ranges::count_if(expected, [](const RowPart& sum) { return std::ranges::max(sum) > 0; }),
      50);
  for (int row = 0; row < kRowsPerBank; ++row) {
    ASSERT_THAT(gradient->OfRow<4>(strip, row),
                testing::Pointwise(testing::FloatNear(1e-3), expected[row]));
  }
}

TEST(Sampler, GivesEachBankItsShareOfTrueValuesOnAnyNumberOfThreads) {
  std::vector<Sample> samples(2'001);
  std::vector<Sample> again(samples.size());
  GenerateSamples(TestOracle(), BuiltInNetwork(), 4, 1, samples);
  GenerateSamples(TestOracle(), BuiltInNetwork(), 4, 3, again);
  EXPECT_TRUE(
      std::ranges::equal(std::as_bytes(std::span(samples)), std::as_bytes(std::span(again))));
  const int banks = CountCoveredBanks(TestOracle());
  for (int bank = 0; bank < banks; ++bank) {
    for (const Sample& sample : EqualPart(std::span(samples), bank, banks)) {
      ASSERT_EQ(FeaturesOf(sample.position()).bank, bank);
      ASSERT_EQ(sample.value(), TestOracle().Value(sample.position()));
    }
  }
}

TEST(Learner, StartsFromExactlyTheGivenWeights) {
  const Learner learner(1, &BuiltInNetwork());
  for (const CriticalPosition& critical : CriticalPositions()) {
    ASSERT_EQ(Evaluate(learner.network(), critical.position),
              Evaluate(BuiltInNetwork(), critical.position));
  }
}

TEST(Spsa, FindsAHiddenOptimumThroughNoise) {
  Random noise(1);
  const SearchParameters best = {.confidence = 28, .reduction = 110};
  const auto cost = [&](const SearchParameters& tried) {
    return std::abs(tried.confidence - best.confidence) / 6.0 +
           std::abs(tried.reduction - best.reduction) / 32.0 + noise.Fraction();
  };
  const SearchParameters found = TuneBySpsa(
      {}, 400, 1,
      [&](const auto& first, const auto& second, int) { return cost(second) - cost(first); });
  EXPECT_NEAR(found.confidence, best.confidence, 3);
  EXPECT_NEAR(found.reduction, best.reduction, 16);
}

TEST(Calibration, RecoversTheCurveThatMadeTheData) {
  const Calibration truth = {120, 15};
  Random random(1);
  std::vector<Prediction> predictions;
  for (int i = 0; i < 20'000; ++i) {
    const Score score = 10 * static_cast<Score>(random.Below(25));
    predictions.push_back(
        {score, random.Chance(WinChance(truth, score)) ? Outcome::kWin : Outcome::kDraw});
  }
  const Calibration fitted = FitCalibration(predictions);
  EXPECT_NEAR(fitted.centre, truth.centre, 2);
  EXPECT_NEAR(fitted.spread, truth.spread, 1);
}

Lines SmallRun(const std::string& out, const std::string& seed = "5") {
  return {"--tables",    TestTables(), "--out",          out, "--seed",    seed,
          "--threads",   "2",          "--rounds",       "3", "--samples", "10000",
          "--positions", "30",         "--tuning-steps", "1"};
}

TEST(Train, AKilledRunResumesToTheSameWeightsAndOtherSettingsAreRefused) {
  const ScratchFolder folder;
  const ProgramResult whole = RunProgram("baghchal-train", SmallRun(folder / "whole"));
  ASSERT_EQ(whole.status, 0) << whole.err;
  EXPECT_THAT(ReadWhole(folder / "whole/report.md"), HasSubstr("| `Reduction` |"));
  EXPECT_THAT(ReadWhole(folder / "whole/learning-curve.svg"), HasSubstr("<svg"));
  EXPECT_TRUE(LoadNetwork(folder / "whole/weights.bin").ok());

  Lines command = SmallRun(folder / "cut");
  command.insert(command.begin(), ProgramPath("baghchal-train"));
  auto process = StartQuietly(command);
  const Deadline deadline = Patience();
  while (!std::filesystem::exists(folder / "cut/checkpoint.bin") &&
         Deadline::clock::now() < deadline)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  process.reset();
  EXPECT_THAT(RunProgram("baghchal-train", SmallRun(folder / "cut")).err,
              HasSubstr("Resuming after round"));
  EXPECT_TRUE(ReadWhole(folder / "cut/weights.bin") == ReadWhole(folder / "whole/weights.bin"));

  const ProgramResult other = RunProgram("baghchal-train", SmallRun(folder / "cut", "6"));
  EXPECT_EQ(other.status, 1);
  EXPECT_THAT(other.err, HasSubstr("holds a run with --seed 5"));
  Lines from_built_in = SmallRun(folder / "cut");
  from_built_in.insert(from_built_in.end(), {"--start", "builtin"});
  EXPECT_THAT(RunProgram("baghchal-train", from_built_in).err,
              HasSubstr("began with other weights"));
}

TEST(Train, SaysHowToMakeMissingTables) {
  const ScratchFolder folder;
  const ProgramResult result =
      RunProgram("baghchal-train", {"--tables", folder / "none", "--out", folder / "out"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("baghchal solve"));
}

}  // namespace
}  // namespace baghchal
