// The text of a match folder's two JSON files. See docs/matches.md.
#pragma once

#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "tuning/match/game_result.h"
#include "tuning/match/settings.h"
#include "tuning/players/replies.h"

namespace baghchal {

// The contents of match.json.
struct Manifest {
  MatchSettings settings;
  std::vector<EngineInfo> engines;
};

std::string FormatManifest(const Manifest& manifest);
absl::StatusOr<Manifest> ParseManifest(const std::string& text);

// Fails, naming the first setting that differs, or an engine whose use of tables does. It passes
// over `renews_margin`, which no flag sets.
absl::Status CheckSameMatch(const Manifest& saved, const Manifest& wanted);

// One line of results.jsonl, without its line end.
std::string FormatGameResult(const GameResult& result);
// It leaves `game` empty, since reading that takes far longer than the rest.
absl::StatusOr<GameResult> ParseGameResult(const std::string& line);
// Fills in `game` from the PGN.
GameResult WithGame(GameResult result);

}  // namespace baghchal
