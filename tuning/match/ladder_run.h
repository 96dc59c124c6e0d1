// Plays one engine against the levels that are near its strength.
#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <vector>

#include "tuning/match/commands.h"
#include "tuning/match/folder/folder.h"
#include "tuning/match/ladder_results.h"
#include "tuning/match/run_host.h"
#include "tuning/players/program_player.h"

namespace baghchal {

// Sets the rules of the ladder, starts the request's one engine once, and puts the levels before
// it.
absl::StatusOr<MatchRequest> PlanLadderRun(MatchRequest request, DialogueLog& log);

class LadderRun {
 public:
  // `request` is from PlanLadderRun. `on_result` gets each game, those of its folder too.
  LadderRun(MatchRequest request, DialogueLog& log, RunHost host,
            std::function<void(const GameResult&)> on_result);

  // Opens the request's folder, if it names one, and counts the games that are already there.
  absl::Status Open();
  // `after_batch` is called whenever the rating has been brought up to date.
  absl::Status Play(const std::function<absl::Status()>& after_batch);
  // No game may be played after this. It fails if the engine never moved.
  absl::Status Finish();

  const LadderResults& results() const { return results_; }
  const std::optional<MatchFolder>& folder() const { return folder_; }
  std::string Summary(bool as_json) const;

 private:
  void PlayUpTo(int end, Player& candidate);
  absl::Status PlayOne(int number, Player& candidate, std::unique_lock<std::mutex>& lock);
  absl::Status Record(const GameResult& result);
  // Every use of the members below `mutex_` starts with this.
  std::unique_lock<std::mutex> Lock() { return host_.Lock(mutex_); }

  const MatchRequest request_;
  const MatchSettings& settings_ = request_.settings;
  const EngineSpec& engine_ = settings_.engines.back();
  const std::shared_ptr<const Tablebase> tables_;
  const RunHost host_;
  const std::function<void(const GameResult&)> on_result_;
  const Lineup candidates_;  // A copy of the engine for each worker.

  std::mutex mutex_;
  std::optional<MatchFolder> folder_;
  LadderResults results_;
  int next_number_ = 0;
  absl::Status failure_;
};

}  // namespace baghchal
