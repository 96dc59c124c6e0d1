// The result of a match, for people and for programs.
#pragma once

#include <string>

#include "tuning/match/standings/standings.h"

namespace baghchal {

// "LLR 0.42 (-2.94, 2.94)".
std::string FormatLikelihoodRatio(const Sprt& sprt, const Pentanomial& pairs);

std::string SummaryAsText(const MatchSettings& settings, const Standings& standings,
                          const Anchors& anchors);
std::string SummaryAsJson(const MatchSettings& settings, const Standings& standings,
                          const Anchors& anchors);

}  // namespace baghchal
