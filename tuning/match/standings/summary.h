// The result of a match, for people and for programs.
#pragma once

#include <string>

#include "tuning/match/standings/standings.h"
#include "tuning/rating/anchors.h"

namespace baghchal {

// "LLR 0.42 (-2.94, 2.94)".
std::string FormatLikelihoodRatio(const Sprt& sprt, const Pentanomial& pairs);
// A line end and then a line that counts the repeated games. Empty if there are none.
std::string RemarkOnRepeats(std::int64_t repeats);

std::string CrossTable(const MatchSettings& settings, const Standings& standings,
                       const Anchors& anchors);
std::string SummaryAsJson(const MatchSettings& settings, const Standings& standings,
                          const Anchors& anchors);

}  // namespace baghchal
