// Spreads numbered jobs over threads.
#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <span>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "absl/status/status.h"

namespace baghchal {

// Calls job(index, thread) for each index below `count`, starting them in order. `thread` is below
// `threads`, for picking scratch space. If a job throws, no more start and the caller gets the
// exception.
template <typename Job>
void ParallelFor(int count, int threads, const Job& job) {
  std::atomic<int> next = 0;
  std::mutex starting;  // Holds jobs back until all threads exist, so that failing is quick.
  const auto start_no_more = [&] { next = count; };
  const auto work = [&](int thread) {
    { const std::lock_guard wait(starting); }
    const absl::Cleanup on_exit = start_no_more;
    for (int index = next++; index < count; index = next++) job(index, thread);
  };
  std::vector<std::future<void>> others;
  std::unique_lock lock(starting);
  const absl::Cleanup on_exit = start_no_more;
  for (int thread = 1; thread < std::min(threads, count); ++thread)
    others.push_back(std::async(std::launch::async, work, thread));
  lock.unlock();
  work(0);
  for (std::future<void>& other : others) other.get();
}

// Cuts `whole` into parts of at most `size`, and calls job(index, part) for each.
template <typename T, typename Job>
void ParallelForParts(std::span<T> whole, std::size_t size, int threads, const Job& job) {
  ParallelFor(static_cast<int>((whole.size() + size - 1) / size), threads, [&](int index, int) {
    const std::span<T> rest = whole.subspan(index * size);
    job(index, rest.first(std::min(rest.size(), size)));
  });
}

// ParallelFor for jobs that return a status. The first failure is returned, and no job starts after
// it.
template <typename Job>
absl::Status TryParallelFor(int count, int threads, const Job& job) {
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
