// Results for programs. Each is one JSON object on one line; docs/shell.md lists the fields.
#pragma once

#include <string>

#include "absl/status/status.h"
#include "engine/study/puzzles.h"
#include "protocol/formats/reports/review_text.h"
#include "protocol/formats/text/json.h"

namespace baghchal {

// A best line with no moves gives a null `bestmove` and no lines.
std::string AnalysisAsJson(const Origin& origin, const Game& game, const Report& report);
std::string ReviewAsJson(const ReviewedGame& review);
std::string ExplanationAsJson(const Explanation& explanation);
std::string PuzzleAsJson(const Puzzle& puzzle);
std::string RefusalAsJson(const Origin& origin, const absl::Status& cause);

Json ScoreAsJson(Score score);
Json MovesAsJson(std::span<const Move> moves);
Json PressureAsJson(std::optional<double> pressure);
// Adds the fields `pressure`, `replies`, `replies_proven`, `trap` and `trap_proven`.
void AddTrapInfo(const TrapInfo& trap_info, Json& json);
Json SummaryAsJson(const MoveSummary& summary);

}  // namespace baghchal
