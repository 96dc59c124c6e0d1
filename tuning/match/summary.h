// The result of a match, for people and for programs.
#pragma once

#include <string>

#include "tuning/match/saved_state.h"
#include "tuning/match/standings.h"
#include "tuning/rating/anchors.h"

namespace baghchal {

// "LLR 0.42 (-2.94, 2.94)".
std::string FormatLikelihoodRatio(const Sprt& sprt, const Pentanomial& pairs);
// A line, after a line end, that says how many games were repeats. Empty if none was.
std::string RemarkOnRepeats(std::int64_t repeats);

std::string CrossTable(const Manifest& manifest, const Standings& standings,
                       const Anchors& anchors);
std::string SummaryAsJson(const Manifest& manifest, const Standings& standings,
                          const Anchors& anchors);

}  // namespace baghchal
