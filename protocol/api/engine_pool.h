// A few engines that many requests take turns at.
#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "engine/engine.h"

namespace baghchal {

class EnginePool {
 public:
  static constexpr int kMaxWaiting = 48;

  // `time` is the most that the job may think. It shrinks as the queue grows.
  using Job = std::function<absl::StatusOr<std::string>(Engine&, Duration time)>;

  explicit EnginePool(std::vector<std::unique_ptr<Engine>> engines) : idle_(std::move(engines)) {}

  // Runs the jobs in order of arrival. Fails with kResourceExhausted if the queue is full.
  absl::StatusOr<std::string> Run(Duration time, const Job& job);

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::unique_ptr<Engine>> idle_;
  const std::int64_t size_ = std::ssize(idle_);
  std::int64_t next_ticket_ = 0;
  std::int64_t next_served_ = 0;
};

}  // namespace baghchal
