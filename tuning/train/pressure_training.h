// A whole run of `baghchal-train pressure`.
#pragma once

#include "absl/status/status.h"
#include "engine/oracle/oracle.h"
#include "tuning/train/settings.h"

namespace baghchal {

// Plays and learns, and writes pressure.bin after each round.
absl::Status TrainPressure(const Oracle& oracle, const TrainingSettings& settings);

}  // namespace baghchal
