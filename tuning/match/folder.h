// A match on disk. results.jsonl is the record, with one line appended for each game; games.pgn is
// made from it. So a run that is killed at any moment loses only the games still being played.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <vector>

#include "absl/status/statusor.h"
#include "engine/system/file.h"
#include "tuning/match/saved_state.h"

namespace baghchal {

inline constexpr const char* kGamesFile = "games.pgn";

using ResultHandler = std::function<absl::Status(const GameResult&)>;

// These only read, so they also serve while a match is running. A last line that a kill cut short
// is passed over.
absl::StatusOr<Manifest> ReadManifest(const std::filesystem::path& folder);
absl::Status ReadResults(const std::filesystem::path& folder, const ResultHandler& on_result);
// For a stored game whose number is beyond the schedule.
absl::Status NoSuchGame(const GameResult& result);

// A folder that is being written, and is locked meanwhile.
class MatchFolder {
 public:
  // Starts the match there, or takes up the same match, perhaps with more games than it had, and
  // gives the stored games to `on_result`.
  static absl::StatusOr<MatchFolder> Open(const std::filesystem::path& folder,
                                          const Manifest& manifest, const ResultHandler& on_result);

  absl::Status Append(const GameResult& result);
  // Writes games.pgn afresh, in the order of the schedule.
  absl::Status RewriteGames();

 private:
  MatchFolder(File lock, File results) : lock_(std::move(lock)), results_(std::move(results)) {}

  File lock_;
  File results_;
  std::optional<File> games_;
};

}  // namespace baghchal
