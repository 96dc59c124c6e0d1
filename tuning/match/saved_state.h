// The text of a match folder's two JSON files. See docs/matches.md.
#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "tuning/match/game_result.h"
#include "tuning/match/player.h"
#include "tuning/match/settings.h"

namespace baghchal {

// The contents of match.json.
struct Manifest {
  MatchSettings settings;
  std::vector<Introduction> engines;
};

std::string FormatManifest(const Manifest& manifest);
absl::StatusOr<Manifest> ParseManifest(const std::string& text);

// Fails, naming the first setting that differs. It passes over `renews_margin`, which no flag sets.
absl::Status CheckSameSettings(const MatchSettings& saved, const MatchSettings& wanted);

// One line of results.jsonl, without its line end.
std::string FormatGameResult(const GameResult& result);
absl::StatusOr<GameResult> ParseGameResult(const std::string& line);

}  // namespace baghchal
