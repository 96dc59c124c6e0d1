// The result of a match, for people and for programs.
#pragma once

#include <string>

#include "tuning/match/standings.h"

namespace baghchal {

// "+12 =30 -3".
std::string FormatWinsAndLosses(const WinsAndLosses& record);

std::string CrossTable(const MatchSettings& settings, const Standings& standings);
std::string SummaryAsJson(const MatchSettings& settings, const Standings& standings);

}  // namespace baghchal
