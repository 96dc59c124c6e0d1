// Results for programs. Each is one JSON object on one line; docs/shell.md lists the fields.
#pragma once

#include <cstdint>
#include <string>

#include "absl/status/status.h"
#include "protocol/study/puzzles.h"
#include "protocol/study/review.h"

namespace baghchal {

// A best line with no moves gives a null `bestmove` and no lines.
std::string AnalysisAsJson(std::int64_t line, const Game& game, const Report& report);
std::string ReviewAsJson(const Review& review, std::int64_t line);
std::string PuzzleAsJson(const Puzzle& puzzle);
std::string RefusalAsJson(std::int64_t line, const absl::Status& cause);

}  // namespace baghchal
