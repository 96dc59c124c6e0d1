// Starts each engine once before the first game, so that one that cannot start is an error at once.
#pragma once

#include <vector>

#include "tuning/players/engine_spec.h"
#include "tuning/players/transcript.h"

namespace baghchal {

// Fills in each engine's `info`, gives it a unique name, and warns of the options that it lacks.
absl::Status IdentifyEngines(std::vector<EngineSpec>& engines, const Rules& rules,
                             DialogueLog& log);

// A line for each engine that uses tables. Each starts with a line end.
std::string RemarkOnTables(const std::vector<EngineSpec>& engines);

}  // namespace baghchal
