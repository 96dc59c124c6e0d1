// Analysis for programs: one JSON object on one line.
#pragma once

#include <cstdint>
#include <string>

#include "absl/status/status.h"
#include "engine/rules/game.h"
#include "engine/search/report.h"

namespace baghchal {

std::string AnalysisAsJson(std::int64_t line_number, const Game& game, const Report& report);
std::string RefusalAsJson(std::int64_t line_number, const absl::Status& cause);

}  // namespace baghchal
