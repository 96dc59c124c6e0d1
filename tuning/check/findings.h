// What the check of an engine found, for its author and for programs.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "engine/rules/game.h"

namespace baghchal {

struct Finding {
  std::string step;
  absl::Status status;  // Why it failed, or was skipped.

  // These are for a failure.
  std::optional<Game> game;
  std::deque<std::string> dialogue;
  std::deque<std::string> error_output;
  std::deque<std::string> advice;  // A sentence in each.

  bool IsFailure() const;
};

std::string FormatFinding(const Finding& finding);
bool HasPassed(const std::vector<Finding>& findings);
// The last line of the report.
std::string FormatConclusion(const std::vector<Finding>& findings);
std::string FindingsAsJson(const std::vector<Finding>& findings);

}  // namespace baghchal
