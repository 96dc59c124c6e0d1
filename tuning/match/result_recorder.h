// Takes finished games: counts each once, and saves it if the match has a folder.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "engine/tables/tablebase.h"
#include "tuning/match/folder.h"
#include "tuning/match/standings.h"

namespace baghchal {

class ResultRecorder {
 public:
  explicit ResultRecorder(const Manifest& manifest)
      : manifest_(manifest),
        standings_(manifest.settings),
        played_(Schedule(manifest.settings).size()) {}

  // Counts the games that the folder already has, and saves later ones there. With `tables`, it
  // counts the mistakes in those that were played without any.
  absl::Status KeepIn(const std::filesystem::path& folder, const Tablebase* tables);
  absl::Status Add(const GameResult& result);
  absl::Status Close() { return folder_ ? folder_->RewriteGames() : absl::OkStatus(); }

  bool Has(std::int64_t number) const {
    return number >= 0 && number < std::ssize(played_) && played_[number];
  }
  const Standings& standings() const { return standings_; }
  // No game may be added after this.
  const Standings& FinalStandings() {
    standings_.Finish();
    return standings_;
  }

 private:
  const Manifest& manifest_;
  Standings standings_;
  std::vector<bool> played_;
  std::optional<MatchFolder> folder_;
};

}  // namespace baghchal
