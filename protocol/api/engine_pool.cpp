#include "protocol/api/engine_pool.h"

#include <utility>

#include "engine/system/exceptions.h"
#include "messages/api.h"

namespace baghchal {

absl::StatusOr<std::string> EnginePool::Run(Duration time, const Job& job) {
  std::unique_lock lock(mutex_);
  if (next_ticket_ - next_served_ >= kMaxWaiting) return msg::engine_busy();
  const std::int64_t ticket = next_ticket_++;
  changed_.wait(lock, [&] { return ticket == next_served_ && !idle_.empty(); });
  std::unique_ptr<Engine> engine = std::move(idle_.back());
  idle_.pop_back();
  const std::int64_t waiting = next_ticket_ - ++next_served_;
  changed_.notify_all();
  lock.unlock();

  absl::StatusOr<std::string> answer =
      CatchExceptions([&] { return job(*engine, time * size_ / (size_ + waiting)); });

  lock.lock();
  idle_.push_back(std::move(engine));
  changed_.notify_all();
  return answer;
}

}  // namespace baghchal
