// Settles who takes part in a run of a match.
#pragma once

#include <set>
#include <string>

#include "tuning/match/commands.h"

namespace baghchal {

// Starts each engine of the request once, names it, and marks those that are withdrawn. `stored`
// are the engines that the match's folder has, if any.
//
// Returns the names of the engines that cannot start, if the others can play without them. Such an
// engine keeps its place if it has one. Otherwise it is left out, and may join when it is mended.
absl::StatusOr<std::set<std::string>> EnrolEngines(MatchRequest& request,
                                                   const std::vector<EngineSpec>& stored,
                                                   DialogueLog& log);

// Whether a match is worth going on with when this engine cannot start.
bool CanGoOnWithout(const MatchSettings& settings, int engine);

}  // namespace baghchal
