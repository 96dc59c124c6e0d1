// Works on a stream with several threads, and keeps its order.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <map>
#include <mutex>
#include <utility>

#include "absl/cleanup/cleanup.h"
#include "engine/system/parallel.h"

namespace baghchal {

// Calls write(work(item, thread)) for each item that read() returns, until it returns nothing. One
// thread at a time reads, and one writes. Results are written in order as soon as they can be, even
// while a read is waiting, and only a few are ever buffered.
template <typename Read, typename Work, typename Write>
void RunPipeline(int threads, Read read, Work work, Write write) {
  const std::size_t most_held = 64 * static_cast<std::size_t>(threads);
  std::mutex reading;
  std::mutex writing;
  std::condition_variable room;
  std::int64_t next_to_read = 0;
  std::int64_t next_to_write = 0;
  std::map<std::int64_t, decltype(work(*read(), 0))> held;
  std::atomic<bool> has_ended = false;
  ParallelFor(threads, threads, [&](int, int thread) {
    // A thread that throws leaves a gap in the results, which the others must not wait for.
    const absl::Cleanup release_others = [&] {
      const std::lock_guard writer(writing);
      has_ended = true;
      room.notify_all();
    };
    while (!has_ended) {
      std::unique_lock reader(reading);
      auto item = read();
      if (!item) return;
      const std::int64_t number = next_to_read++;
      reader.unlock();
      auto result = work(*std::move(item), thread);

      std::unique_lock writer(writing);
      held.emplace(number, std::move(result));
      while (auto due = held.extract(next_to_write)) {
        write(std::move(due.mapped()));
        ++next_to_write;
      }
      room.notify_all();
      room.wait(writer, [&] { return held.size() < most_held || has_ended; });
    }
  });
}

}  // namespace baghchal
