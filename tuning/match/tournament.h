// Plays the games that a match still lacks, several at once.
#pragma once

#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <set>

#include "tuning/match/match_plan.h"
#include "tuning/match/progress.h"
#include "tuning/match/result_recorder.h"
#include "tuning/players/program_player.h"

namespace baghchal {

struct TournamentObserver {
  // Gets each game in play after each move, and then null. Several threads call it at once.
  std::function<void(const Fixture&, const GameRecord*)> on_game;
  // Asked several times a second. Once it says so, no more games begin.
  std::function<bool()> should_pause;
  // It must end the program. No game is saved while it runs.
  std::function<void()> on_signal;
};

class Tournament {
 public:
  Tournament(const MatchPlan& plan, ResultRecorder& recorder, DialogueLog& log,
             TournamentObserver observer);

  absl::Status Play();

  bool was_paused() const { return is_paused_; }
  // The names of the engines that could not start, before or during this run.
  const std::set<std::string>& absent() const { return absent_; }

 private:
  void PlayUntilDone();
  std::optional<Fixture> NextFixture();
  bool SitsOut(int engine) const;
  absl::Status PlayOne(const Fixture& fixture, std::deque<ProgramPlayer>& players);
  absl::Status Record(const GameResult& result);
  // Every use of the members below `mutex_` starts with this. It does not return after a signal,
  // since the signal may have reached the engines too, and their forfeits must not be saved.
  std::unique_lock<std::mutex> Lock();

  const MatchPlan& plan_;
  const MatchSettings& settings_ = plan_.request.settings;
  const Schedule schedule_{settings_};
  DialogueLog& log_;
  const TournamentObserver observer_;

  std::mutex mutex_;
  ResultRecorder& recorder_;
  const Standings& standings_ = recorder_.standings();
  MatchProgress progress_;
  std::int64_t next_number_ = 0;
  std::set<std::string> absent_ = plan_.absent;
  bool has_restarted_book_ = false;
  bool is_paused_ = false;
  absl::Status failure_;
};

}  // namespace baghchal
