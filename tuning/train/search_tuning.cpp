#include "tuning/train/search_tuning.h"

#include <algorithm>
#include <cmath>

#include "engine/oracle/critical_sampler.h"
#include "engine/oracle/model_games.h"
#include "protocol/os/output.h"
#include "protocol/os/progress_bar.h"
#include "tuning/train/spsa.h"

namespace baghchal {
namespace {

constexpr std::uint64_t kTrialNodes = 10'000;
constexpr std::size_t kTrialPositions = 500;

// Whether some mistake scores nearly as well as the best right move. A search hardly ever errs in
// other positions, so they would only cost time.
bool IsCloseCall(const Network& network, const CriticalPosition& critical) {
  constexpr Score kNearly = kEvenChance / 5;
  Score best_right = -kInfinity;
  Score best_wrong = -kInfinity;
  for (const auto& [move, value] : critical.moves) {
    const Position child = critical.position.After(move);
    if (HasEnded(child)) return false;
    Score& best = critical.IsMistake(move) ? best_wrong : best_right;
    best = std::max(best, -Evaluate(network, child));
  }
  return best_wrong + kNearly > best_right;
}

}  // namespace

SearchParameters TuneSearch(const Oracle& oracle, const Network& network, BatchSearcher& searcher,
                            const TrainingSettings& settings) {
  if (settings.tuning_steps == 0) return {};
  PrintToStderr("Tuning the search");
  const std::uint64_t seed = settings.SeedOf(Stream::kTuning);
  std::vector<CriticalPosition> positions =
      SampleCriticalPositions(oracle, settings.positions, seed, settings.threads);
  std::erase_if(positions, [&](const auto& critical) { return !IsCloseCall(network, critical); });

  Random random(seed);
  ProgressBar bar("Tuning");
  const auto trial = [&](const SearchParameters& first, const SearchParameters& second, int step) {
    bar.Show(static_cast<double>(step) / settings.tuning_steps);
    random.Shuffle(positions);
    const auto mistakes_with = [&](const SearchParameters& parameters) {
      searcher.Prepare(network, parameters);
      return searcher.CountMistakes(
          std::span(positions).first(std::min(positions.size(), kTrialPositions)),
          {.nodes = kTrialNodes});
    };
    const int of_first = mistakes_with(first);
    const int of_second = mistakes_with(second);
    return (of_second - of_first) / std::sqrt(1 + (of_first + of_second) / 2.0);
  };
  return TuneBySpsa({}, settings.tuning_steps, seed, trial);
}

std::vector<Comparison> CompareOnPositions(const Network& network, const SearchParameters& tuned,
                                           BatchSearcher& searcher,
                                           std::span<const CriticalPosition> positions) {
  PrintToStderr("Counting mistakes");
  std::vector<Comparison> comparisons;
  for (const std::uint64_t nodes : {kTrialNodes / 10, kTrialNodes}) {
    const auto share_with = [&](const SearchParameters& parameters) {
      searcher.Prepare(network, parameters);
      return searcher.CountMistakes(positions, {.nodes = nodes}) /
             static_cast<double>(positions.size());
    };
    const double built_in = share_with({});
    comparisons.push_back(
        {nodes, built_in, tuned == SearchParameters() ? built_in : share_with(tuned)});
  }
  return comparisons;
}

}  // namespace baghchal
