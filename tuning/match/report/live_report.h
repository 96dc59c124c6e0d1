// Keeps the report of a running match up to date, on a thread of its own. It reads the finished
// games from the match's folder, so a slow report never holds up a game.
#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "protocol/os/ticker.h"
#include "tuning/match/report/publisher.h"

namespace baghchal {

class LiveReport {
 public:
  explicit LiveReport(ReportFolder folder) : folder_(std::move(folder)) {}

  // Writes the report afresh, and goes on updating it. Until Pause, the match's folder may only
  // gain games.
  absl::Status Follow(const std::string& match_folder, const std::string& tables_option,
                      const std::vector<std::string>& anchors);
  void Pause() { ticker_.reset(); }
  // Writes the last games, and tells the readers that the match has stopped. After a signal it
  // spends only a moment on catching up.
  absl::Status Finish();

  // Sets a game in play, or with null removes it. Any thread may call this.
  void ShowGame(std::int64_t number, const GameRecord* record);

 private:
  using Clock = std::chrono::steady_clock;

  void Tick();
  // Adds games until there are no more or `should_stop` says so, and then writes the other pages.
  absl::Status CatchUp(const std::function<bool()>& should_stop);
  absl::Status WriteLiveScript(bool is_running);

  ReportFolder folder_;
  std::optional<Publisher> publisher_;
  std::vector<std::string> anchors_;
  std::string standings_;
  bool is_stale_ = true;    // Whether the overview lacks something.
  bool is_behind_ = false;  // Whether many finished games are still waiting for their pages.
  Clock::time_point next_overview_;
  bool has_warned_ = false;

  std::mutex mutex_;  // For `in_play_`.
  std::map<std::int64_t, GameRecord> in_play_;
  std::optional<Ticker> ticker_;  // Last, so that its thread ends first.
};

}  // namespace baghchal
