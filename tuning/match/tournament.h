// Plays the games that a match still lacks, several at once.
#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <set>

#include "tuning/match/match_plan.h"
#include "tuning/match/result_recorder.h"
#include "tuning/match/run_host.h"
#include "tuning/players/program_player.h"

namespace baghchal {

class Tournament {
 public:
  Tournament(const MatchPlan& plan, ResultRecorder& recorder, DialogueLog& log, RunHost host);

  absl::Status Play();

  bool was_paused() const { return is_paused_; }
  // The names of the engines that could not start, before or during this run.
  const std::set<std::string>& absent() const { return absent_; }

 private:
  void PlayUntilDone();
  std::optional<Fixture> NextFixture();
  bool SitsOut(int engine) const;
  absl::Status PlayOne(const Fixture& fixture, const Lineup& players);
  absl::Status Record(const GameResult& result);
  // Every use of the members below `mutex_` starts with this.
  std::unique_lock<std::mutex> Lock() { return host_.Lock(mutex_); }

  const MatchPlan& plan_;
  const MatchSettings& settings_ = plan_.request.settings;
  const Schedule schedule_{settings_};
  DialogueLog& log_;
  const RunHost host_;

  std::mutex mutex_;
  ResultRecorder& recorder_;
  const Standings& standings_ = recorder_.standings();
  std::int64_t next_number_ = 0;
  std::set<std::string> absent_ = plan_.absent;
  bool has_restarted_book_ = false;
  bool is_paused_ = false;
  absl::Status failure_;
};

}  // namespace baghchal
