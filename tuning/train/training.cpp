#include "tuning/train/training.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/eval/network_file.h"
#include "engine/oracle/critical_sampler.h"
#include "engine/oracle/model_games.h"
#include "engine/system/file.h"
#include "engine/system/status_macros.h"
#include "protocol/os/output.h"
#include "protocol/os/progress_bar.h"
#include "tuning/train/batch_searcher.h"
#include "tuning/train/loss.h"
#include "tuning/train/report.h"
#include "tuning/train/search_tuning.h"

namespace baghchal {
namespace {

constexpr int kPoolRounds = 40;       // A sample stays in the pool for this many rounds.
constexpr int kUsesOfASample = 8;     // On average.
constexpr float kFirstRate = 0.006F;  // It falls linearly to zero.
constexpr std::uint64_t kCalibrationNodes = 5'000;

double MeanLoss(const Network& network, std::span<const Sample> samples) {
  constexpr std::size_t kEnough = 500'000;
  double loss = 0;
  double positions = 0;
  for (const Sample& sample : samples.first(std::min(samples.size(), kEnough))) {
    const float logits = static_cast<float>(Evaluate(network, sample.position())) / kScorePerLogit;
    loss += sample.rarity * static_cast<double>(ResultLoss(logits, sample.outcome));
    positions += sample.rarity;
  }
  return loss / positions;
}

class Training {
 public:
  Training(const Oracle& oracle, const TrainingSettings& settings, BatchSearcher searcher)
      : oracle_(oracle), settings_(settings), searcher_(std::move(searcher)) {}

  absl::Status Run() {
    ASSIGN_OR_RETURN(results_.rounds, checkpoint_.Load(learner_));
    PrintToStderr("Sampling positions to validate on");
    validation_ = SampleCriticalPositions(oracle_, settings_.positions,
                                          settings_.SeedOf(Stream::kValidation), settings_.threads);
    RETURN_IF_ERROR(Learn());

    const auto network = std::make_unique<Network>(learner_.network());
    PrintToStderr("Calibrating the chances");
    searcher_.Prepare(*network, {});
    network->calibration = results_.calibration = FitCalibration(SamplePredictions(0));
    results_.reliability = CheckCalibration(network->calibration, SamplePredictions(1));
    RETURN_IF_ERROR(SaveNetwork(*network, settings_.out / "weights.bin"));

    results_.tuned = TuneSearch(oracle_, *network, searcher_, settings_);
    results_.trials = CompareOnPositions(*network, results_.tuned, searcher_, validation_);
    RETURN_IF_ERROR(WriteText("learning-curve.svg", DrawLearningCurve(results_.rounds)));
    const std::string report = FormatReport(settings_, results_);
    PrintLine(report);
    return WriteText("report.md", report);
  }

 private:
  int RoundsDone() const { return static_cast<int>(results_.rounds.size()); }
  std::span<Sample> SlotOf(int round) const {
    return pool_.As<Sample>().subspan(std::size_t{1} * settings_.samples * (round % kPoolRounds),
                                      settings_.samples);
  }

  absl::Status Learn() {
    if (RoundsDone() == settings_.rounds) return absl::OkStatus();
    if (RoundsDone() > 0) PrintToStderr(absl::StrCat("Resuming after round ", RoundsDone()));
    ASSIGN_OR_RETURN(pool_, LargeBuffer::Allocate(sizeof(Sample) * settings_.samples *
                                                  std::min(kPoolRounds, settings_.rounds)));
    // The oldest slot is not loaded: the next round replaces it, and may have replaced its file.
    for (int round = std::max(RoundsDone() - kPoolRounds + 1, 0); round < RoundsDone(); ++round)
      RETURN_IF_ERROR(checkpoint_.LoadSamples(round % kPoolRounds, SlotOf(round)));
    ProgressBar bar("Training");
    while (RoundsDone() < settings_.rounds) {
      RETURN_IF_ERROR(LearnRound(RoundsDone(), bar));
      const RoundRecord& last = results_.rounds.back();
      PrintToStderr(absl::StrFormat("Round %d of %d: loss %.4f, mistakes at one ply %.2f%%",
                                    RoundsDone(), settings_.rounds, last.loss,
                                    100 * last.mistakes));
    }
    return absl::OkStatus();
  }

  absl::Status LearnRound(int round, ProgressBar& bar) {
    GenerateSamples(oracle_, learner_.network(), SeedFor(settings_.SeedOf(Stream::kSamples), round),
                    settings_.threads, SlotOf(round));
    RETURN_IF_ERROR(checkpoint_.SaveSamples(round % kPoolRounds, SlotOf(round)));
    const double loss = MeanLoss(learner_.network(), SlotOf(round));

    const std::span<const Sample> pool = pool_.As<Sample>().first(
        std::size_t{1} * settings_.samples * std::min(round + 1, kPoolRounds));
    // Fewer passes at first, since the network would overfit a small pool.
    const std::int64_t uses = std::min(kUsesOfASample, 2 * (round + 1));
    const std::int64_t steps = uses * settings_.samples / Learner::kBatchSize + 1;
    // Large steps would undo what the starting weights know.
    const float first_rate = settings_.start ? kFirstRate / 2 : kFirstRate;
    for (std::int64_t step = 0; step < steps; ++step) {
      const double done =
          (round + static_cast<double>(step) / static_cast<double>(steps)) / settings_.rounds;
      learner_.Step(pool, first_rate * static_cast<float>(1 - done));
      bar.Show(done);
    }

    searcher_.Prepare(learner_.network(), {});
    const double mistakes = searcher_.CountMistakes(validation_, {.depth = 1});
    results_.rounds.push_back(
        {learner_.state().steps * Learner::kBatchSize, loss, mistakes / settings_.positions});
    return checkpoint_.Save(learner_, results_.rounds);
  }

  std::vector<Prediction> SamplePredictions(int part) {
    constexpr double kShareOfAGame = 0.1;
    // The fit depends on the positions whose result the search doubts, which are one in 300.
    const std::int64_t count = std::int64_t{10} * settings_.positions;
    Random random(SeedFor(settings_.SeedOf(Stream::kCalibration), part));
    std::vector<Position> positions;
    while (std::ssize(positions) < count) {
      for (const Position& position : PlayModelGame(oracle_, &learner_.network(), random)) {
        if (random.Chance(kShareOfAGame)) positions.push_back(position);
      }
    }
    const std::vector<Line> lines = searcher_.Search(positions, {.nodes = kCalibrationNodes});
    std::vector<Prediction> predictions;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      if (!lines[i].proven)
        predictions.push_back({lines[i].score, oracle_.Value(positions[i]).outcome});
    }
    return predictions;
  }

  absl::Status WriteText(const char* name, const std::string& text) const {
    return ReplaceFile(settings_.out / name, text + "\n");
  }

  const Oracle& oracle_;
  const TrainingSettings& settings_;
  BatchSearcher searcher_;
  const Checkpoint checkpoint_{settings_, oracle_.last_hand()};
  Learner learner_{settings_.SeedOf(Stream::kWeights), settings_.threads, settings_.start.get()};
  LargeBuffer pool_;
  std::vector<CriticalPosition> validation_;
  TrainingResults results_;
};

}  // namespace

absl::Status Train(const Oracle& oracle, const TrainingSettings& settings) {
  ASSIGN_OR_RETURN(BatchSearcher searcher, BatchSearcher::Create(settings.threads));
  return Training(oracle, settings, std::move(searcher)).Run();
}

}  // namespace baghchal
