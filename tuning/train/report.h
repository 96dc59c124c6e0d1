// What a training run found, as Markdown and a picture.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "tuning/train/calibration.h"
#include "tuning/train/search_tuning.h"

namespace baghchal {

struct RoundRecord {
  std::uint64_t samples_learned;  // In all rounds so far. A reused sample counts again.
  double loss;                    // On the round's new samples, before any was learned.
  double mistakes;                // The share of validation positions failed at depth 1.
};

struct TrainingResults {
  std::vector<RoundRecord> rounds;
  Calibration calibration;
  std::vector<ReliabilityRow> reliability;
  SearchParameters tuned;
  std::vector<Comparison> trials;
};

std::string FormatReport(const TrainingSettings& settings, const TrainingResults& results);
std::string FormatTuning(const SearchParameters& tuned, std::span<const Comparison> trials);
std::string DrawLearningCurve(std::span<const RoundRecord> rounds);

}  // namespace baghchal
