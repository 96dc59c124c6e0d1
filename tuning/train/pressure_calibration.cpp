#include "tuning/train/pressure_calibration.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_format.h"
#include "engine/system/parallel.h"
#include "engine/system/status_macros.h"
#include "messages/train.h"
#include "protocol/formats/notation/game_text.h"
#include "tuning/train/calibration.h"

namespace baghchal {
namespace {

using Forecasts = std::vector<PressureForecast>;

constexpr int kCalibrationMoveLimit = 60;
constexpr std::size_t kLongestOpening = 30;  // In plies.
constexpr std::uint64_t kNodesForAForecast = 20'000;

// A drawn position after some moves of middling play, so that low and high pressures both occur.
absl::StatusOr<Game> DrawnOpening(Engine& engine, Random& random) {
  Game game(Position(), {.move_limit = kCalibrationMoveLimit});
  for (std::size_t tries = random.Below(kLongestOpening + 1); tries > 0; --tries) {
    ASSIGN_OR_RETURN(const Report report, engine.Search(game, {{.depth = 2}, 1, Level::kMedium}));
    game.Play(report.BestMove());
    ASSIGN_OR_RETURN(const std::optional<Line> value, engine.LookUp(game));
    if (!value || value->proven != Outcome::kDraw) game.Undo();
  }
  return game;
}

// The engine's forecasts in one game, which ends as soon as the opponent has erred.
absl::StatusOr<Forecasts> ForecastsOfGame(const EngineOptions& options, Side side) {
  ASSIGN_OR_RETURN(const std::unique_ptr<Engine> engine, Engine::Create(options));
  ASSIGN_OR_RETURN(const std::unique_ptr<Engine> opponent, Engine::Create(options));
  Random random(options.seed);
  ASSIGN_OR_RETURN(Game game, DrawnOpening(*opponent, random));
  Forecasts forecasts;
  while (!game.IsOver()) {
    const bool is_ours = game.position().to_move() == side;
    const SearchRequest request = {.limits = {.nodes = kNodesForAForecast},
                                   .level = is_ours ? Level::kMax : Level::kHard};
    ASSIGN_OR_RETURN(const Report report, (is_ours ? engine : opponent)->Search(game, request));
    if (is_ours && report.best().proven == Outcome::kWin) {
      for (PressureForecast& forecast : forecasts) forecast.came_true = true;
      break;
    }
    if (const double pressure = report.best().trap_info.pressure.value_or(0);
        pressure > 0 && pressure < 1)
      forecasts.push_back({pressure, false});
    game.Play(report.BestMove());
  }
  return forecasts;
}

std::string DescribeForecasts(const Forecasts& forecasts, Side side) {
  std::vector<ReliabilityRow> rows = {{0.05}, {0.2}, {0.4}, {0.6}, {0.8}, {0.95}, {1}};
  for (const auto& [pressure, came_true] : forecasts) AddForecast(rows, pressure, came_true);
  std::string text = "As " + FormatSide(side) +
                     ":\n\n| pressure | moves | forecast | happened |\n| --- | --- | --- | --- |" +
                     FormatReliability(rows);
  // The forecasts already include the present calibration, so compose the fit with it.
  const PressureCalibration fit = FitPressure(forecasts);
  const PressureCalibration& present = kAgainstClubPlayer[side];
  return absl::StrFormat("%s\n\nThe best fit has slope %.2f and intercept %.2f.\n", text,
                         fit.slope * present.slope, fit.slope * present.intercept + fit.intercept);
}

}  // namespace

// Newton's method, damped so that a few forecasts, or ones that all came true, give a finite fit.
PressureCalibration FitPressure(std::span<const PressureForecast> forecasts) {
  constexpr int kSteps = 100;
  constexpr double kStepSize = 0.25;
  PressureCalibration fit;
  for (int step = 0; step < kSteps; ++step) {
    double by_slope = 0;
    double by_intercept = 0;
    std::array<double, 3> moments = {1, 0, 1};  // Of the logit: the zeroth, first and second.
    for (const auto& [pressure, came_true] : forecasts) {
      const double logit = std::log(pressure / (1 - pressure));
      const double chance = fit(pressure);
      const double error = (came_true ? 1 : 0) - chance;
      by_slope += error * logit;
      by_intercept += error;
      for (int power = 0; power < 3; ++power)
        moments[power] += chance * (1 - chance) * std::pow(logit, power);
    }
    const double scale = kStepSize / (moments[0] * moments[2] - moments[1] * moments[1]);
    fit.slope += scale * (moments[0] * by_slope - moments[1] * by_intercept);
    fit.intercept += scale * (moments[2] * by_intercept - moments[1] * by_slope);
  }
  return fit;
}

absl::StatusOr<std::string> CalibratePressure(const EngineOptions& options,
                                              const TrainingSettings& settings) {
  if (!options.tablebase || !options.tablebase->HasWholeGame(BlockedGoats::kDraw))
    return msg::pressure_needs_tables();
  std::string text;
  for (const Side side : {kGoats, kTigers}) {
    std::vector<absl::StatusOr<Forecasts>> games(settings.games);
    ParallelFor(settings.games, settings.threads, [&](int index, int) {
      EngineOptions seeded = options;
      seeded.hash_mebibytes = 1;
      const std::uint64_t seed = SeedFor(settings.SeedOf(Stream::kCalibration), 2 * index + side);
      seeded.seed = 1 + static_cast<int>(seed % INT32_MAX);
      games[index] = ForecastsOfGame(seeded, side);
    });
    Forecasts all;
    for (const absl::StatusOr<Forecasts>& game : games) {
      RETURN_IF_ERROR(game.status());
      std::ranges::copy(*game, std::back_inserter(all));
    }
    text += (text.empty() ? "" : "\n") + DescribeForecasts(all, side);
  }
  return text;
}

}  // namespace baghchal
