#include "tuning/train/calibration.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "absl/strings/str_format.h"
#include "protocol/formats/text/words.h"

namespace baghchal {
namespace {

// Each forecast makes two claims: that the side to move wins, and that the other does.
template <typename Visitor>
void ForEachClaim(std::span<const Prediction> predictions, Visitor visit) {
  for (const auto& [score, outcome] : predictions) {
    visit(score, outcome == Outcome::kWin);
    visit(-score, outcome == Outcome::kLoss);
  }
}

}  // namespace

Calibration FitCalibration(std::span<const Prediction> predictions) {
  std::map<std::pair<Score, bool>, int> counts;
  ForEachClaim(predictions, [&](Score score, bool won) { ++counts[{score, won}]; });
  Calibration best;
  double least_error = std::numeric_limits<double>::infinity();
  for (int centre = kEvenChance / 2; centre <= 2 * kEvenChance; ++centre) {
    for (int halves = 2; halves <= kEvenChance; ++halves) {
      const Calibration calibration = {static_cast<float>(centre), static_cast<float>(halves) / 2};
      double error = 0;
      for (const auto& [claim, count] : counts) {
        const auto [score, won] = claim;
        error += count * std::pow(WinChance(calibration, score) - (won ? 1 : 0), 2);
      }
      if (error < least_error) best = calibration;
      least_error = std::min(least_error, error);
    }
  }
  return best;
}

void AddClaim(std::span<ReliabilityRow> rows, double chance, bool is_true) {
  ReliabilityRow& row = *std::ranges::lower_bound(rows, chance, {}, &ReliabilityRow::most_chance);
  ++row.claims;
  row.expected += chance;
  row.true_claims += is_true ? 1 : 0;
}

std::string FormatReliability(std::span<const ReliabilityRow> rows) {
  std::string text;
  for (const ReliabilityRow& row : rows) {
    if (row.claims == 0) continue;
    absl::StrAppendFormat(&text, "\n| up to %g%% | %s | %.2f%% | %.2f%% |", 100 * row.most_chance,
                          WithCommas(row.claims), 100 * row.expected / row.claims,
                          100.0 * row.true_claims / row.claims);
  }
  return text;
}

std::vector<ReliabilityRow> CheckCalibration(const Calibration& calibration,
                                             std::span<const Prediction> predictions) {
  std::vector<ReliabilityRow> rows = {{0.01}, {0.1}, {0.3}, {0.5}, {0.7}, {0.9}, {0.99}, {1}};
  ForEachClaim(predictions,
               [&](Score score, bool won) { AddClaim(rows, WinChance(calibration, score), won); });
  return rows;
}

}  // namespace baghchal
