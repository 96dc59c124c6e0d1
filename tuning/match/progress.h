// Shows on standard error how a match is going.
#pragma once

#include <chrono>
#include <cstdint>

#include "protocol/os/progress_bar.h"
#include "tuning/match/standings/standings.h"

namespace baghchal {

// Says how many games a run starts with, unless there are none.
void AnnounceResumption(std::int64_t games, std::optional<std::int64_t> total);

class MatchProgress {
 public:
  MatchProgress(const MatchSettings& settings, const Standings& standings);

  // After some games, prints the standings of a round robin, or a line for a log.
  void AfterGame();
  // Brings a terminal's status line up to date.
  void Redraw();

 private:
  bool IsMilestone() const;
  std::string Count() const;
  std::string StateOfDuel() const;
  std::string Forecast() const;
  std::string Table() const;
  std::vector<int> ByScore() const { return board_.Ranking(Ratings(board_.size())); }

  const MatchSettings& settings_;
  const Standings& standings_;
  const Scoreboard& board_ = standings_.board();
  // The games that are played already, and those that this run is to play.
  const std::int64_t total_ =
      settings_.RunsToVerdict() ? kMaxGames : board_.games() + standings_.GamesLeft();
  const std::int64_t games_at_start_ = board_.games();
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  ProgressBar bar_{"Games"};
};

}  // namespace baghchal
