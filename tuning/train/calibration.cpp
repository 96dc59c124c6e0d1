#include "tuning/train/calibration.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "absl/strings/str_format.h"
#include "protocol/formats/text/words.h"

namespace baghchal {
namespace {

// A score gives two forecasts: the chance that the side to move wins, and the chance that it loses.
template <typename Visitor>
void ForEachForecast(std::span<const Prediction> predictions, Visitor visit) {
  for (const auto& [score, outcome] : predictions) {
    visit(score, outcome == Outcome::kWin);
    visit(-score, outcome == Outcome::kLoss);
  }
}

}  // namespace

Calibration FitCalibration(std::span<const Prediction> predictions) {
  std::map<std::pair<Score, bool>, int> counts;
  ForEachForecast(predictions, [&](Score score, bool won) { ++counts[{score, won}]; });
  Calibration best;
  double least_error = std::numeric_limits<double>::infinity();
  for (int centre = kEvenChance / 2; centre <= 2 * kEvenChance; ++centre) {
    for (int halves = 2; halves <= kEvenChance; ++halves) {
      const Calibration calibration = {static_cast<float>(centre), static_cast<float>(halves) / 2};
      double error = 0;
      for (const auto& [forecast, count] : counts) {
        const auto [score, won] = forecast;
        error += count * std::pow(WinChance(calibration, score) - (won ? 1 : 0), 2);
      }
      if (error < least_error) best = calibration;
      least_error = std::min(least_error, error);
    }
  }
  return best;
}

void AddForecast(std::span<ReliabilityRow> rows, double chance, bool is_true) {
  ReliabilityRow& row = *std::ranges::lower_bound(rows, chance, {}, &ReliabilityRow::max_chance);
  ++row.forecasts;
  row.expected += chance;
  row.came_true += is_true ? 1 : 0;
}

std::string FormatReliability(std::span<const ReliabilityRow> rows) {
  std::string text;
  for (const ReliabilityRow& row : rows) {
    if (row.forecasts == 0) continue;
    absl::StrAppendFormat(&text, "\n| up to %g%% | %s | %.2f%% | %.2f%% |", 100 * row.max_chance,
                          WithCommas(row.forecasts), 100 * row.expected / row.forecasts,
                          100.0 * row.came_true / row.forecasts);
  }
  return text;
}

std::vector<ReliabilityRow> CheckCalibration(const Calibration& calibration,
                                             std::span<const Prediction> predictions) {
  std::vector<ReliabilityRow> rows = {{0.01}, {0.1}, {0.3}, {0.5}, {0.7}, {0.9}, {0.99}, {1}};
  ForEachForecast(predictions, [&](Score score, bool won) {
    AddForecast(rows, WinChance(calibration, score), won);
  });
  return rows;
}

}  // namespace baghchal
