// How the runner's games get moves from Python, which the native module never calls. Each game's
// thread leaves a question here and waits. Python's thread takes the questions, and gives answers.
#pragma once

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "engine/system/parallel.h"
#include "messages/engine.h"
#include "tuning/players/player.h"

namespace baghchal::python {

class MoveExchange {
 public:
  struct Question {
    int player;
    int seed;  // Of the game. It orders the questions.
    Game game;
  };

  // Python gets the questions only when every worker has one or has ended. So a batch does not
  // depend on how the threads are scheduled, and a policy that samples its moves can be repeated.
  void RunWorkers(int workers, const std::function<void(int)>& work) {
    AddBusy(workers);
    ParallelFor(workers, workers, [&](int worker, int) {
      // After an exception, a worker that has not begun never will, so nobody may wait for it.
      absl::Cleanup on_throw = [this] { Close(); };
      work(worker);
      std::move(on_throw).Cancel();
      AddBusy(-1);
    });
  }

  absl::StatusOr<Answer> Ask(const Question& question) {
    Waiter waiter{question};
    std::unique_lock lock(mutex_);
    if (is_closed_) return msg::search_cancelled();
    waiters_.push_back(&waiter);
    if (--busy_ == 0) asked_.notify_one();
    answered_.wait(lock, [&] { return waiter.answer || is_closed_; });
    if (waiter.answer) return *waiter.answer;
    return msg::search_cancelled();
  }

  // Empty if there is no batch within the time. Any other result needs a call of Give or Close.
  std::vector<Question> Take(std::chrono::duration<double> patience) {
    std::unique_lock lock(mutex_);
    const auto is_ready = [&] { return is_closed_ || (busy_ == 0 && !waiters_.empty()); };
    if (!asked_.wait_for(lock, patience, is_ready)) return {};
    std::ranges::sort(waiters_, {}, [](const Waiter* waiter) { return waiter->question.seed; });
    std::vector<Question> questions;
    questions.reserve(waiters_.size());
    for (const Waiter* waiter : waiters_) questions.push_back(waiter->question);
    return questions;
  }

  // In the order of the questions.
  void Give(const std::vector<Answer>& answers) {
    const std::lock_guard lock(mutex_);
    for (std::size_t i = 0; i < waiters_.size(); ++i) waiters_[i]->answer = answers.at(i);
    busy_ += static_cast<int>(waiters_.size());
    waiters_.clear();
    answered_.notify_all();
  }

  // Cancels every question, now and later.
  void Close() {
    const std::lock_guard lock(mutex_);
    is_closed_ = true;
    waiters_.clear();
    asked_.notify_one();
    answered_.notify_all();
  }

 private:
  struct Waiter {
    const Question& question;
    std::optional<Answer> answer;
  };

  void AddBusy(int workers) {
    const std::lock_guard lock(mutex_);
    busy_ += workers;
    asked_.notify_one();
  }

  std::mutex mutex_;
  std::condition_variable asked_;
  std::condition_variable answered_;
  std::vector<Waiter*> waiters_;
  int busy_ = 0;  // The workers that have neither ended nor left a question.
  bool is_closed_ = false;
};

// A function or a policy in Python. It has no clock.
class PythonPlayer final : public Player {
 public:
  PythonPlayer(MoveExchange& exchange, int number) : exchange_(exchange), number_(number) {}

  absl::Status Start() override { return absl::OkStatus(); }
  absl::Status NewGame(int seed) override {
    seed_ = seed;
    return absl::OkStatus();
  }
  absl::StatusOr<Answer> Think(const Game& game, const Limits& /*limits*/,
                               Duration /*timeout*/) override {
    return exchange_.Ask({number_, seed_, game});
  }
  std::deque<std::string> Kill() override { return {}; }

 private:
  MoveExchange& exchange_;
  const int number_;
  int seed_ = 0;
};

}  // namespace baghchal::python
