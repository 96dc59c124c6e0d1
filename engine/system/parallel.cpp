#include "engine/system/parallel.h"

#include <atomic>
#include <future>
#include <mutex>
#include <vector>

#include "absl/cleanup/cleanup.h"

namespace baghchal {

void ParallelFor(int count, int threads, absl::FunctionRef<void(int, int)> job) {
  std::atomic<int> next = 0;
  // No job begins until every thread has started, so a failure to start one is reported at once.
  std::mutex starting;
  const auto start_no_more = [&] { next = count; };
  const auto work = [&](int thread) {
    { const std::lock_guard wait(starting); }
    const absl::Cleanup on_exit = start_no_more;
    for (int index = next++; index < count; index = next++) job(index, thread);
  };
  std::vector<std::future<void>> others;
  std::unique_lock lock(starting);
  const absl::Cleanup on_exit = start_no_more;
  for (int thread = 1; thread < std::min(threads, count); ++thread) {
    others.push_back(std::async(std::launch::async, work, thread));
  }
  lock.unlock();
  work(0);
  for (std::future<void>& other : others) other.get();
}

absl::Status TryParallelFor(int count, int threads, absl::FunctionRef<absl::Status(int, int)> job) {
  std::mutex mutex;
  absl::Status first_failure;
  std::atomic<bool> failed = false;
  ParallelFor(count, threads, [&](int index, int thread) {
    if (failed) return;
    const absl::Status status = job(index, thread);
    if (status.ok()) return;
    failed = true;
    const std::lock_guard lock(mutex);
    first_failure.Update(status);
  });
  return first_failure;
}

}  // namespace baghchal
