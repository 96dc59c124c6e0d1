// How engines did on a suite, for people and for programs.
#pragma once

#include <string>
#include <vector>

#include "tuning/players/effort.h"
#include "tuning/players/engine_spec.h"
#include "tuning/suite/positions/critical.h"

namespace baghchal {

struct SuiteResult {
  std::vector<CriticalPosition> positions;
  std::vector<EngineSpec> engines;
  // By engine, then position. An error is a forfeit.
  std::vector<std::vector<absl::StatusOr<Move>>> moves;
  std::vector<Effort> efforts;  // By engine.
};

std::string SuiteAsText(const SuiteResult& result);
std::string SuiteAsJson(const SuiteResult& result);

}  // namespace baghchal
