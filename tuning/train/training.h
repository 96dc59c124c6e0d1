// Whole training runs, from the tables to the weights. The settings' folder must exist.
#pragma once

#include "absl/status/status.h"
#include "engine/oracle/oracle.h"
#include "tuning/train/settings.h"

namespace baghchal {

// Trains the evaluation, and writes weights.bin, report.md and learning-curve.svg.
absl::Status Train(const Oracle& oracle, const TrainingSettings& settings);
// Trains a pressure network for `evaluation` by playing games, and writes pressure.bin after each
// round.
absl::Status TrainPressure(const Oracle& oracle, const Network& evaluation,
                           const TrainingSettings& settings);

}  // namespace baghchal
