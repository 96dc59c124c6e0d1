// A whole run of `baghchal-train pressure`.
#pragma once

#include "absl/status/status.h"
#include "tuning/train/oracle.h"
#include "tuning/train/settings.h"

namespace baghchal {

// Plays, learns and calibrates, and writes pressure.bin. The oracle must cover the whole game.
absl::Status TrainPressure(const Oracle& oracle, const TrainingSettings& settings);

}  // namespace baghchal
