#include "tuning/players/process/line_listener.h"

#include <array>
#include <utility>

#include "protocol/formats/text/lines.h"

namespace baghchal {
namespace {

// A process that has left the child's group may keep the pipe open, so the wait has a limit.
constexpr std::chrono::milliseconds kWaitForEnd{200};

}  // namespace

LineListener::LineListener(Pipe pipe, std::function<void(std::string_view)> on_line)
    : pipe_(std::move(pipe)), on_line_(std::move(on_line)) {}

LineListener::~LineListener() {
  end_ = In(kWaitForEnd);
  thread_.join();
}

void LineListener::Listen() const {
  LineSplitter splitter;
  std::array<char, 1 << 14> buffer;
  while (AwakeClock::now() < end_.load()) {
    const absl::StatusOr<std::size_t> count = pipe_.Read(buffer, In(kWaitForEnd));
    if (absl::IsUnavailable(count.status())) break;
    std::string_view bytes(buffer.data(), count.value_or(0));
    while (const std::optional<InputLine> line = splitter.Take(bytes)) on_line_(line->text);
  }
  if (const std::optional<InputLine> line = splitter.Finish()) on_line_(line->text);
}

}  // namespace baghchal
