// The whole of a training run, from the tables to the weights and their report.
#pragma once

#include "absl/status/status.h"
#include "engine/oracle/oracle.h"
#include "tuning/train/settings.h"

namespace baghchal {

// Writes weights.bin, report.md and learning-curve.svg in the settings' folder, which must exist.
absl::Status Train(const Oracle& oracle, const TrainingSettings& settings);

}  // namespace baghchal
