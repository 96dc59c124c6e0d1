#include "protocol/api/engine_pool.h"

#include <utility>

#include "engine/system/status_macros.h"
#include "protocol/options/table_news.h"

namespace baghchal {

absl::StatusOr<std::unique_ptr<EnginePool>> EnginePool::Create(const EngineOptions& options,
                                                               int size) {
  auto pool = std::make_unique<EnginePool>();
  for (; pool->size_ < size; ++pool->size_) {
    ASSIGN_OR_RETURN(pool->idle_.emplace_back(), Engine::Create(options));
  }
  return pool;
}

absl::StatusOr<std::string> EnginePool::Run(Duration time, const Job& job) {
  std::unique_lock lock(mutex_);
  if (next_ticket_ - next_served_ >= kMostWaiting)
    return absl::ResourceExhaustedError("the engine is busy");
  const std::int64_t ticket = next_ticket_++;
  changed_.wait(lock, [&] { return ticket == next_served_ && !idle_.empty(); });
  std::unique_ptr<Engine> engine = std::move(idle_.back());
  idle_.pop_back();
  const std::int64_t waiting = next_ticket_ - ++next_served_;
  changed_.notify_all();
  lock.unlock();

  absl::StatusOr<std::string> answer = job(*engine, time * size_ / (size_ + waiting));
  PrintTableNews({.faults = engine->TakeTableNews().faults});

  lock.lock();
  idle_.push_back(std::move(engine));
  changed_.notify_all();
  return answer;
}

}  // namespace baghchal
