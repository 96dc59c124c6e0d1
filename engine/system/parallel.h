// Spreads numbered jobs over threads.
#pragma once

#include <algorithm>
#include <span>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"

namespace baghchal {

// Calls job(index, thread) for each index below `count`, starting them in order. `thread` is below
// `threads`, for picking scratch space. If a job throws, no more start and the caller gets the
// exception.
void ParallelFor(int count, int threads, absl::FunctionRef<void(int, int)> job);

// ParallelFor for jobs that return a status. The first failure is returned, and no job starts after
// it.
absl::Status TryParallelFor(int count, int threads, absl::FunctionRef<absl::Status(int, int)> job);

// Cuts `whole` into parts of at most `size`, and calls job(index, part, thread) for each.
template <typename T, typename Job>
void ParallelForParts(std::span<T> whole, std::size_t size, int threads, const Job& job) {
  const auto parts = static_cast<int>((whole.size() + size - 1) / size);
  ParallelFor(parts, threads, [&](int index, int thread) {
    const std::span<T> rest = whole.subspan(index * size);
    job(index, rest.first(std::min(rest.size(), size)), thread);
  });
}

}  // namespace baghchal
