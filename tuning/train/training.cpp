#include "tuning/train/training.h"

#include <algorithm>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"
#include "engine/eval/network_file.h"
#include "engine/oracle/critical_sampler.h"
#include "engine/oracle/model_games.h"
#include "engine/system/file.h"
#include "engine/system/parallel.h"
#include "engine/system/status_macros.h"
#include "protocol/os/output.h"
#include "protocol/os/progress_bar.h"
#include "tuning/train/batch_searcher.h"
#include "tuning/train/checkpoint.h"
#include "tuning/train/learner.h"
#include "tuning/train/loss.h"
#include "tuning/train/report.h"
#include "tuning/train/search_tuning.h"

namespace baghchal {
namespace {

constexpr int kPoolRounds = 24;       // A sample stays in the pool for this many rounds.
constexpr int kUsesOfASample = 8;     // On average.
constexpr float kFirstRate = 0.004F;  // It falls linearly to zero.
constexpr std::uint64_t kCalibrationNodes = 5'000;

double MeanLoss(const Network& network, std::span<const Sample> samples) {
  constexpr std::size_t kEnough = 500'000;
  double loss = 0;
  double positions = 0;
  for (std::size_t i = 0; i < samples.size(); i += samples.size() / kEnough + 1) {
    const Sample& sample = samples[i];
    const float logits = static_cast<float>(Evaluate(network, sample.position())) / kScorePerLogit;
    loss += sample.rarity * static_cast<double>(ResultLoss(logits, sample.outcome));
    positions += sample.rarity;
  }
  return loss / positions;
}

Checkpoint CheckpointFor(const Oracle& oracle, const TrainingSettings& settings) {
  const std::string flags =
      absl::StrFormat("--seed %d --rounds %d --samples %d --positions %d", settings.seed,
                      settings.rounds, settings.samples, settings.positions);
  return {settings.out / "checkpoint.bin",
          {flags, oracle.last_hand(), settings.start ? ChecksumOf(*settings.start) : 0}};
}

class Training {
 public:
  Training(const Oracle& oracle, const TrainingSettings& settings, BatchSearcher searcher)
      : oracle_(oracle), settings_(settings), searcher_(std::move(searcher)) {}

  absl::Status Run() {
    if (checkpoint_.Exists()) {
      RETURN_IF_ERROR(learner_.Restore(
          [&](Learner::State& state) { return checkpoint_.Load(state, results_.rounds); }));
    }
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
  std::filesystem::path SlotPath(int round) const {
    return settings_.out / absl::StrFormat("samples-%02d.bin", round % kPoolRounds);
  }

  absl::Status Learn() {
    if (RoundsDone() == settings_.rounds) return absl::OkStatus();
    if (RoundsDone() > 0) PrintToStderr(absl::StrCat("Resuming after round ", RoundsDone()));
    ASSIGN_OR_RETURN(pool_, LargeBuffer::Allocate(sizeof(Sample) * settings_.samples *
                                                  std::min(kPoolRounds, settings_.rounds)));
    // The oldest slot is not loaded: the next round replaces it, and may have replaced its file.
    for (int round = std::max(RoundsDone() - kPoolRounds + 1, 0); round < RoundsDone(); ++round)
      RETURN_IF_ERROR(LoadWithChecksum(SlotPath(round), std::as_writable_bytes(SlotOf(round))));
    ProgressBar bar("Training");
    while (RoundsDone() < settings_.rounds) {
      RETURN_IF_ERROR(LearnRound(RoundsDone()));
      bar.Show(static_cast<double>(RoundsDone()) / settings_.rounds);
      const RoundRecord& last = results_.rounds.back();
      PrintToStderr(absl::StrFormat("Round %d of %d: loss %.4f, mistakes at one ply %.2f%%",
                                    RoundsDone(), settings_.rounds, last.loss,
                                    100 * last.mistakes));
    }
    return absl::OkStatus();
  }

  absl::Status LearnRound(int round) {
    GenerateSamples(oracle_, learner_.network(), SeedFor(settings_.SeedOf(Stream::kSamples), round),
                    settings_.threads, SlotOf(round));
    RETURN_IF_ERROR(SaveWithChecksum(SlotPath(round), std::as_bytes(SlotOf(round))));
    const double loss = MeanLoss(learner_.network(), SlotOf(round));

    ParallelFor(bank_count_, std::ssize(gradients_),
                [&](int bank, int thread) { LearnBank(round, bank, gradients_[thread]); });

    searcher_.Prepare(learner_.network(), {});
    const double mistakes = searcher_.CountMistakes(validation_, {.depth = 1});
    const std::uint64_t steps = learner_.state().front().steps * bank_count_;
    results_.rounds.push_back({steps * Gradient::kBatchSize, loss, mistakes / settings_.positions});
    return checkpoint_.Save(BytesOf(learner_.state()), std::as_bytes(std::span(results_.rounds)));
  }

  void LearnBank(int round, int bank, Gradient& scratch) {
    std::vector<std::span<const Sample>> slots(std::min(round + 1, kPoolRounds));
    for (int slot = 0; slot < std::ssize(slots); ++slot)
      slots[slot] = EqualPart(SlotOf(slot), bank, bank_count_);
    // Fewer passes at first, since the network would overfit a small pool.
    const std::int64_t uses = std::min(kUsesOfASample, 2 * (round + 1));
    const std::int64_t steps = uses * settings_.samples / bank_count_ / Gradient::kBatchSize + 1;
    Random random(SeedFor(SeedFor(settings_.SeedOf(Stream::kBatches), round), bank));
    std::vector<const Sample*> picks(Gradient::kBatchSize);
    std::vector<Sample> batch(Gradient::kBatchSize);
    for (std::int64_t step = 0; step < steps; ++step) {
      // All are picked before any is read, so that the cache misses overlap.
      for (std::size_t i = 0; i < picks.size(); ++i)
        picks[i] = &random.Pick(slots[i % slots.size()]);
      for (std::size_t i = 0; i < picks.size(); ++i) batch[i] = *picks[i];
      const double done =
          (round + static_cast<double>(step) / static_cast<double>(steps)) / settings_.rounds;
      learner_.Step(bank, batch, kFirstRate * static_cast<float>(1 - done), scratch);
    }
  }

  // The fit depends on the few positions whose result is still in doubt after a search. To find
  // enough of them, search mostly those that are in doubt at a glance.
  std::vector<Prediction> SamplePredictions(int part) {
    constexpr double kChanceOfTrying = 0.25;  // Keeps down the samples from any one game.
    constexpr Score kDoubtMargin = 35;
    constexpr double kShareOfTheRest = 0.02;
    const std::int64_t count = std::int64_t{10} * settings_.positions;
    Random random(SeedFor(settings_.SeedOf(Stream::kCalibration), part));
    std::vector<Position> positions;
    while (std::ssize(positions) < count) {
      for (const Position& position : PlayModelGame(oracle_, &learner_.network(), random)) {
        if (!random.Chance(kChanceOfTrying)) continue;
        const Score score = Evaluate(learner_.network(), position);
        const bool is_in_doubt = std::abs(std::abs(score) - kEvenChance) < kDoubtMargin;
        if (is_in_doubt || random.Chance(kShareOfTheRest)) positions.push_back(position);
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
  const Checkpoint checkpoint_ = CheckpointFor(oracle_, settings_);
  Learner learner_{settings_.SeedOf(Stream::kWeights), settings_.start.get()};
  const int bank_count_ = CountCoveredBanks(oracle_);
  LargeBuffer pool_;
  std::vector<Gradient> gradients_ =
      std::vector<Gradient>(std::min(settings_.threads, bank_count_));
  std::vector<CriticalPosition> validation_;
  TrainingResults results_;
};

}  // namespace

absl::Status Train(const Oracle& oracle, const TrainingSettings& settings) {
  ASSIGN_OR_RETURN(BatchSearcher searcher, BatchSearcher::Create(settings.threads));
  return Training(oracle, settings, std::move(searcher)).Run();
}

}  // namespace baghchal
