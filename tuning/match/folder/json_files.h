// The contents of a match folder's match.json and results.jsonl.
#pragma once

#include "protocol/formats/text/json.h"
#include "tuning/match/referee/game_result.h"
#include "tuning/match/schedule/settings.h"

namespace baghchal {

inline constexpr int kFolderVersion = 2;

std::string FormatSettings(const MatchSettings& settings);
absl::StatusOr<MatchSettings> ParseSettings(const JsonInput& match_json);

// One line of results.jsonl, with its line end.
std::string FormatGameResult(const GameResult& result, const MatchSettings& settings);
// Leaves `record` empty. Of a fixture in the schedule, it sets only the number.
absl::StatusOr<GameResult> ParseGameResult(const JsonInput& json, const MatchSettings& settings);

}  // namespace baghchal
