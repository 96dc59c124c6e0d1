// Starts each engine once before the first game, to learn what it is and whether it can start.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "tuning/players/engine_spec.h"
#include "tuning/players/transcript.h"

namespace baghchal {

// Fills in the engine's `info`. If it has no name, it gets the one that it gives itself, or else
// its program's. A player inside this process is left as it is.
absl::Status IdentifyEngine(EngineSpec& engine, const Rules& rules, DialogueLog& log);
// Returns `wanted`, with a number after it if it is taken, and adds the result to `taken`.
std::string TakeUniqueName(const std::string& wanted, std::set<std::string>& taken);
void WarnOfMissingOptions(const EngineSpec& engine);
// Does all three for every engine, and stops at the first that cannot start.
absl::Status IdentifyEngines(std::vector<EngineSpec>& engines, const Rules& rules,
                             DialogueLog& log);

// A line for each engine that uses tables. Each starts with a line end.
std::string RemarkOnTables(const std::vector<EngineSpec>& engines);

}  // namespace baghchal
