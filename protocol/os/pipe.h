// A one-way pipe between this process and a child, with a deadline on every wait.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <span>
#include <string_view>

#include "absl/status/statusor.h"
#include "engine/system/handle.h"
#include "protocol/os/awake_clock.h"

namespace baghchal {

using Deadline = AwakeClock::time_point;

inline Deadline In(AwakeClock::duration wait) { return AwakeClock::now() + wait; }

inline int MillisecondsUntil(Deadline deadline) {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - AwakeClock::now());
  return static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, INT32_MAX));
}

class Pipe {
 public:
  enum class Direction : std::uint8_t { kToChild, kFromChild };

  // An error has only the system's message, without context.
  static absl::StatusOr<Pipe> Open(Direction direction);

  // Close it once the child has started, or the pipe would stay open after the child ends.
  Handle TakeChildEnd() { return std::move(child_end_); }
  void Close() { own_end_ = {}; }

  // These transfer at least one byte, and return how many. They fail with kUnavailable if the pipe
  // is closed, or with kDeadlineExceeded. They try once even after the deadline, in case this
  // process was the one that was late.
  absl::StatusOr<std::size_t> Read(std::span<char> bytes, Deadline deadline) const;
  absl::StatusOr<std::size_t> Write(std::string_view bytes, Deadline deadline) const;

 private:
  Pipe(Handle own_end, Handle child_end)
      : own_end_(std::move(own_end)), child_end_(std::move(child_end)) {}

  Handle own_end_;
  Handle child_end_;
};

}  // namespace baghchal
