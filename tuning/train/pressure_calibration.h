// Checks the pressure that the engine reports against the results of games with a club player.
#pragma once

#include <span>
#include <string>

#include "engine/engine.h"
#include "engine/eval/pressure.h"
#include "tuning/train/settings.h"

namespace baghchal {

struct PressureForecast {
  double pressure;  // Strictly between 0 and 1.
  bool came_true;
};

// By maximum likelihood.
PressureCalibration FitPressure(std::span<const PressureForecast> forecasts);

// Plays `settings.games` on each side against Level hard. Returns a table of forecasts and results,
// and the constants for kAgainstClubPlayer that fit them. The options need the whole game's tables.
absl::StatusOr<std::string> CalibratePressure(const EngineOptions& options,
                                              const TrainingSettings& settings);

}  // namespace baghchal
