// Reviews the games of a league, and writes its report.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/engine.h"
#include "tuning/match/report/findings.h"
#include "tuning/match/report/report_folder.h"

namespace baghchal {

class Publisher {
 public:
  // With 0 `threads`, it uses every core.
  static absl::StatusOr<Publisher> Create(League league, ReportFolder& folder, int threads);

  // Writes the pages of some of the games that have none yet. Returns how many; 0 if there are no
  // more.
  absl::StatusOr<int> AddGames();
  // Writes every other page, and returns the standings' markup. `anchors` are NAME=RATING. The
  // first page of a live report follows live.js.
  absl::StatusOr<std::string> WriteOverview(const std::vector<std::string>& anchors, bool is_live);

  absl::StatusOr<ReviewedGame> Review(const GameRecord& record, int thread = 0) const;

 private:
  Publisher(League league, ReportFolder& folder, std::vector<std::unique_ptr<Engine>> engines)
      : league_(std::move(league)), folder_(folder), engines_(std::move(engines)) {}

  League league_;
  ReportFolder& folder_;
  std::vector<std::unique_ptr<Engine>> engines_;  // By thread.
  Findings findings_;
  // Read from the league, and kept until their pages are written.
  std::vector<LeagueGame> unwritten_;
};

}  // namespace baghchal
