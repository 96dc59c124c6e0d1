// What the command line asks of the runner. Each command takes the parts that it needs.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/bci/options/settings.h"
#include "tuning/match/settings.h"

namespace baghchal {

struct MatchRequest {
  MatchSettings settings;  // Engines with no name get the one that they give.
  std::string openings;    // See LoadOpenings.
  std::string tables = kAutoTables;
  int concurrency = 1;

  std::optional<std::string> folder;
  std::vector<std::string> anchors;  // Each is NAME=RATING.
  bool json = false;
};

// The tables by which moves are judged, or null if there are none for the rules. Their absence is
// mentioned only if the user named a folder, or if they are `needed`.
std::shared_ptr<const Tablebase> OpenRefereeTables(const std::string& option, const Rules& rules,
                                                   bool needed = false);

}  // namespace baghchal
