#include "tuning/train/report.h"

#include <algorithm>

#include "absl/strings/str_format.h"
#include "protocol/formats/text/words.h"
#include "tuning/train/chart/chart.h"

namespace baghchal {
namespace {

std::string FormatChances(const TrainingResults& results) {
  std::string text = absl::StrFormat(
      "## Chances\n\nA win is as likely as not at a score of %g, and e times likelier for each "
      "further %g.\nOn other positions than those it was fitted to:\n\n"
      "| chance of a win shown | claims | mean shown | really won |\n| --- | --- | --- | --- |",
      results.calibration.centre, results.calibration.spread);
  return text + FormatReliability(results.reliability);
}

}  // namespace

std::string FormatReport(const TrainingSettings& settings, const TrainingResults& results) {
  const RoundRecord& last = results.rounds.back();
  return absl::StrFormat(
      "# Training report\n\nSeed %d: %d rounds of %s new samples, %s learned in "
      "all.\n"
      "Looking one ply ahead, the network goes wrong in %.2f%% of %s validation positions.\n\n"
      "![The learning curve](learning-curve.svg)\n\n%s\n\n%s",
      settings.seed, settings.rounds, WithCommas(settings.samples),
      WithCommas(last.samples_learned), 100 * last.mistakes, WithCommas(settings.positions),
      FormatChances(results), FormatTuning(results.tuned, results.trials));
}

std::string FormatTuning(const SearchParameters& tuned, std::span<const Comparison> trials) {
  std::string text = "## Search\n\n| | built in | tuned |\n| --- | --- | --- |";
  for (const Tunable& tunable : kTunables) {
    absl::StrAppendFormat(&text, "\n| `%s` | %d | %d |", tunable.name,
                          SearchParameters().*tunable.field, tuned.*tunable.field);
  }
  for (const Comparison& trial : trials) {
    absl::StrAppendFormat(&text, "\n| Validation mistakes at %s nodes | %.3f%% | %.3f%% |",
                          WithCommas(trial.nodes), 100 * trial.built_in, 100 * trial.tuned);
  }
  return text;
}

std::string DrawLearningCurve(std::span<const RoundRecord> rounds) {
  constexpr double kMinShown = 0.01;
  Series curve = {.colour = kChartBlue};
  for (const RoundRecord& round : rounds) {
    curve.dots.push_back({static_cast<double>(round.samples_learned) / 1e6,
                          std::max(100 * round.mistakes, kMinShown)});
  }
  const auto [lowest, highest] = std::ranges::minmax(curve.dots, {}, &Series::Dot::y);
  return DrawChart("The learning curve",
                   AxisFromZero("millions of samples learned", curve.dots.back().x),
                   LogarithmicAxis("mistakes at one ply, %", lowest.y, highest.y), {curve});
}

}  // namespace baghchal
