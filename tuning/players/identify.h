// Starts each engine once before the first game, to learn what it is and whether it can start.
#pragma once

#include <vector>

#include "tuning/players/engine_spec.h"
#include "tuning/players/transcript.h"

namespace baghchal {

// Fills in the engine's `info`. If it has no name, it gets the one that it gives itself.
absl::Status IdentifyEngine(EngineSpec& engine, const Rules& rules, DialogueLog& log);
// Makes the names unique, and warns of the options that each engine lacks.
void NameEngines(std::vector<EngineSpec>& engines);
// Does both for every engine, and stops at the first that cannot start.
absl::Status IdentifyEngines(std::vector<EngineSpec>& engines, const Rules& rules,
                             DialogueLog& log);

// A line for each engine that uses tables. Each starts with a line end.
std::string RemarkOnTables(const std::vector<EngineSpec>& engines);

}  // namespace baghchal
