// How engines did on a suite, for people and for programs.
#pragma once

#include <string>
#include <vector>

#include "tuning/players/line_up.h"
#include "tuning/suite/positions/critical.h"

namespace baghchal {

struct SuiteResult {
  std::vector<CriticalPosition> positions;
  LineUp line_up;
  std::vector<std::vector<absl::StatusOr<Move>>>
      moves;  // By engine, then position. An error is a forfeit.
};

std::string SuiteAsText(const SuiteResult& result);
std::string SuiteAsJson(const SuiteResult& result);

}  // namespace baghchal
