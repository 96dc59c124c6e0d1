// Converts a folder of format version 1, which releases 1 and 2 wrote, as it is read.
#pragma once

#include "protocol/formats/text/json.h"
#include "tuning/match/referee/game_result.h"
#include "tuning/match/schedule/settings.h"

namespace baghchal {

class Migration {
 public:
  // If `match_json` has version 1, brings it up to date and returns the migration for its results.
  static std::optional<Migration> Begin(JsonInput& match_json);
  // Gives `result`, which was parsed from `line`, its number in today's schedule.
  void Renumber(const MatchSettings& settings, const JsonInput& line, GameResult& result) const;

 private:
  std::vector<JsonInput> split_rounds_;
};

class StoredMatch;

// For a folder with no copy of its openings. If they were a release's built-in ones, each round
// that has begun keeps the opening of its games, and the others get today's. Otherwise the result
// is empty, and the command line must name the openings again.
absl::StatusOr<std::vector<Game>> RecoverOpenings(const StoredMatch& match);

}  // namespace baghchal
