// A match on disk. results.jsonl is the record: a line is appended for each game, and games.pgn is
// made from it. So a run that is killed at any moment loses only the games still being played.
#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "engine/system/file.h"
#include "engine/tables/tablebase.h"
#include "tuning/match/folder/migration.h"

namespace baghchal {

using ResultHandler = std::function<absl::Status(const GameResult&)>;

// Reads a folder of any release, and presents it in today's format. It writes nothing and takes no
// lock, so the folder may be read-only, or in use by a running match.
class StoredMatch {
 public:
  static bool IsIn(const std::filesystem::path& folder);
  static absl::StatusOr<StoredMatch> Read(const std::filesystem::path& folder);

  const MatchSettings& settings() const { return settings_; }
  bool needs_migration() const { return migration_.has_value(); }
  // The folder's own openings, in the order of the rounds. Empty if it has none.
  absl::StatusOr<std::vector<Game>> Openings() const;
  // With `tables`, each game's mistakes are counted again. Otherwise the stored count stands.
  absl::Status ReadResults(const Tablebase* tables, const ResultHandler& on_result) const;

 private:
  std::filesystem::path folder_;
  MatchSettings settings_;
  std::optional<Migration> migration_;
};

// A folder that is being written. It is locked for as long as this object lives.
class MatchFolder {
 public:
  // Starts the match in the folder, or resumes it and passes the stored games to `on_result`.
  // `settings` must be the stored ones, except that they may ask for more games.
  static absl::StatusOr<MatchFolder> Open(const std::filesystem::path& folder,
                                          const MatchSettings& settings,
                                          const std::vector<Game>& openings,
                                          const Tablebase* tables, const ResultHandler& on_result);

  absl::Status Append(const GameResult& result);
  // Writes games.pgn afresh, in the order of the schedule. If the user has edited it, the edited
  // file is kept under another name.
  absl::Status RewriteGames();
  std::filesystem::path games_path() const;

 private:
  MatchFolder(File lock, File results) : lock_(std::move(lock)), results_(std::move(results)) {}

  File lock_;
  File results_;
  std::optional<File> games_;
};

}  // namespace baghchal
