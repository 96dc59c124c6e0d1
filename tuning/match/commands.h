// The commands of baghchal-match. Each prints its own result.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "protocol/bci/options/settings.h"
#include "tuning/match/schedule/settings.h"
#include "tuning/players/transcript.h"

namespace baghchal {

inline constexpr int kMaxConcurrency = 256;
inline constexpr int kMaxRatedGames = 100'000;

// What the command line asks for. Each command reads the fields that it needs.
struct MatchRequest {
  MatchSettings settings;
  std::vector<std::string> withdrawn;  // Engines' names.
  std::string openings;                // See LoadOpenings.
  std::string tables = kAutoTables;
  int concurrency = 1;
  std::optional<std::string> config;  // The file that some of this came from.

  std::optional<std::string> folder;
  std::optional<std::string> report;  // The folder of a report that follows the match.
  std::vector<std::string> anchors;   // Each is NAME=RATING.
  bool json = false;
};

// Makes the request again, from the command line and the config file as it is now.
using RequestReader = std::function<absl::StatusOr<MatchRequest>()>;

absl::Status RunMatch(const MatchRequest& request, const RequestReader& read_again,
                      DialogueLog& log);
absl::Status MergeShards(const std::vector<std::string>& folders, const MatchRequest& request);
// Plays one engine against the levels near its strength. The games go to `pgn_file`, if it is set.
absl::Status RateEngine(const MatchRequest& request, const std::optional<std::string>& pgn_file,
                        DialogueLog& log);
// Fits one list of ratings to many matches. Engines with the same name are one player.
absl::Status PrintRatingList(const std::vector<std::string>& folders, const MatchRequest& request);
// Writes the pages of many matches into `request.folder`.
absl::Status WriteReport(const std::vector<std::string>& folders, const MatchRequest& request);
// Finds drawn positions that are hard to hold. With the same seed, a smaller count gives the start
// of the same list.
absl::Status PrintOpenings(int count, const MatchRequest& request);

}  // namespace baghchal
