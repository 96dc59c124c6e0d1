// Results for programs. Each is one JSON object on one line; docs/shell.md lists the fields.
#pragma once

#include <cstdint>
#include <string>

#include "absl/status/status.h"
#include "engine/study/puzzles.h"
#include "protocol/reports/review_text.h"

namespace baghchal {

// By Grade.
inline constexpr std::array kGradeNames = {"easy", "medium", "hard", "expert"};

// A best line with no moves gives a null `bestmove` and no lines.
std::string AnalysisAsJson(std::int64_t line, const Game& game, const Report& report);
std::string ReviewAsJson(const ReviewedGame& review, std::int64_t line);
std::string ExplanationAsJson(const Explanation& explanation);
std::string PuzzleAsJson(const Puzzle& puzzle);
std::string RefusalAsJson(std::int64_t line, const absl::Status& cause);

}  // namespace baghchal
