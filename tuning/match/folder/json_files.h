// The contents of a match folder's match.json and results.jsonl.
#pragma once

#include "protocol/formats/text/json.h"
#include "tuning/match/referee/game_result.h"
#include "tuning/match/schedule/settings.h"

namespace baghchal {

inline constexpr int kFolderVersion = 2;

std::string FormatSettings(const MatchSettings& settings);
absl::StatusOr<MatchSettings> ParseSettings(const JsonInput& match_json);
// The error names the first setting that differs, or an engine whose use of tables has changed.
absl::Status CheckSameMatch(const MatchSettings& stored, const MatchSettings& wanted);

// One line of results.jsonl, with its line end.
std::string FormatGameResult(const GameResult& result);
// Leaves `game` empty.
absl::StatusOr<GameResult> ParseGameResult(const JsonInput& json);

}  // namespace baghchal
