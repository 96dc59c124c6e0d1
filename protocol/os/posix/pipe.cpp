#include "protocol/os/pipe.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "messages/engine.h"
#include "messages/os.h"

namespace baghchal {
namespace {

// Returns false at the deadline. After a suspension poll times out too early, so it is repeated.
bool Await(const Handle& end, std::int16_t event, Deadline deadline) {
  pollfd request = {.fd = end.get(), .events = event};
  while (poll(&request, 1, MillisecondsUntil(deadline)) == 0) {
    if (AwakeClock::now() >= deadline) return false;
  }
  return true;
}

bool MustWait() { return errno == EAGAIN || errno == EINTR; }

}  // namespace

absl::StatusOr<Pipe> Pipe::Open(Direction direction) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return msg::system_error(LastError().message());
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  const int own = direction == Direction::kFromChild ? 0 : 1;
  fcntl(ends[own], F_SETFL, O_NONBLOCK);
  return Pipe(Handle(ends[own]), Handle(ends[1 - own]));
}

absl::StatusOr<std::size_t> Pipe::Read(std::span<char> bytes, Deadline deadline) const {
  while (own_end_.is_open()) {
    if (!Await(own_end_, POLLIN, deadline)) return msg::no_answer_in_time();
    const ssize_t count = read(own_end_.get(), bytes.data(), bytes.size());
    if (count > 0) return count;
    if (count == 0 || !MustWait()) break;
  }
  return msg::child_output_closed();
}

absl::StatusOr<std::size_t> Pipe::Write(std::string_view bytes, Deadline deadline) const {
  while (own_end_.is_open()) {
    const ssize_t count = write(own_end_.get(), bytes.data(), bytes.size());
    if (count >= 0) return count;
    if (!MustWait()) break;
    if (!Await(own_end_, POLLOUT, deadline)) return msg::no_answer_in_time();
  }
  return msg::child_input_closed();
}

}  // namespace baghchal
