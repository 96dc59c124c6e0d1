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

// The start of a line of results.jsonl.
struct ResultCursor {
  std::uint64_t offset = 0;
  std::int64_t line = 1;
};

// Reads a folder of any release, and presents it in today's format. It writes nothing and takes no
// lock, so the folder may be read-only, or in use by a running match.
class StoredMatch {
 public:
  static bool IsIn(const std::filesystem::path& folder);
  static bool HasGames(const std::filesystem::path& folder);
  static absl::StatusOr<StoredMatch> Read(const std::filesystem::path& folder);

  const MatchSettings& settings() const { return settings_; }
  bool needs_migration() const { return migration_.has_value(); }
  // The folder's own openings, in the order of the rounds. Empty if it has none.
  absl::StatusOr<std::vector<Game>> Openings() const;
  // With `tables`, each game's mistakes are counted again. Otherwise the stored count stands.
  absl::Status ReadResults(const Tablebase* tables, const ResultHandler& on_result) const;
  // The same for up to `most` games from `cursor`, which it moves past them.
  absl::Status ReadResults(const Tablebase* tables, const ResultHandler& on_result,
                           ResultCursor& cursor, std::int64_t most) const;

 private:
  std::filesystem::path folder_;
  MatchSettings settings_;
  std::optional<Migration> migration_;
};

// A folder that is being written. It is locked for as long as this object lives.
class MatchFolder {
 public:
  // Starts the match in the folder, or resumes it and passes the stored games to `on_result`.
  // `settings` must be the stored ones, or what Continued makes of them. If an engine has never
  // moved and has not withdrawn, its games are taken out, so that they are played again.
  static absl::StatusOr<MatchFolder> Open(const std::filesystem::path& folder,
                                          const MatchSettings& settings,
                                          const std::vector<Game>& openings,
                                          const Tablebase* tables, const ResultHandler& on_result);

  // Once it has failed, it always fails.
  absl::Status Append(const GameResult& result);
  // Writes games.pgn afresh, in the order of the schedule. If the user has edited it, the edited
  // file is kept under another name.
  absl::Status RewriteGames();
  std::filesystem::path games_path() const;

 private:
  MatchFolder(MatchSettings settings, File lock, File results)
      : settings_(std::move(settings)), lock_(std::move(lock)), results_(std::move(results)) {}

  MatchSettings settings_;
  File lock_;
  File results_;
  std::optional<File> games_;
  absl::Status appended_;
};

}  // namespace baghchal
