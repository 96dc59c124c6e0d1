// Fits the curve from scores to winning chances, against the exact results.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/eval/chances.h"

namespace baghchal {

struct Prediction {
  Score score;
  Outcome outcome;  // The exact one.
};

// By least squares (the Brier score). Maximum likelihood would flatten the whole curve to suit the
// few positions in which the search is sure and wrong.
Calibration FitCalibration(std::span<const Prediction> predictions);

// One row of a reliability table: the forecasts whose chance lies in one band.
struct ReliabilityRow {
  double max_chance;
  int forecasts = 0;
  double expected = 0;  // The sum of their chances.
  int came_true = 0;
};

void AddForecast(std::span<ReliabilityRow> rows, double chance, bool is_true);
// The rows of a Markdown table, each after a newline.
std::string FormatReliability(std::span<const ReliabilityRow> rows);

std::vector<ReliabilityRow> CheckCalibration(const Calibration& calibration,
                                             std::span<const Prediction> predictions);

}  // namespace baghchal
