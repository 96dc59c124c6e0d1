#include "protocol/bci/inbox.h"

#include <utility>

#include "absl/strings/ascii.h"
#include "protocol/bci/go_command.h"

namespace baghchal {
namespace {

// Past this the reader waits, so that a flood of commands cannot use up the memory.
constexpr std::size_t kMostWaitingBytes = std::size_t{4} << 20;

std::size_t SizeOf(const Command& command) {
  constexpr std::size_t kOverhead = 256;
  return kOverhead + command.name.size() + command.arguments.size();
}

Command ToCommand(const InputLine& line) {
  const std::string text(absl::StripAsciiWhitespace(line.text));
  const std::size_t name_size = std::min(text.find_first_of(" \t\r\v\f"), text.size());
  return {.name = text.substr(0, name_size),
          .arguments = text.substr(name_size),
          .readable = line.status()};
}

}  // namespace

bool Command::OvertakesSearch() const {
  return name == "isready" || name == "query" || name == "d" || name == "help";
}

bool Inbox::Post(const InputLine& line) {
  Command command = ToCommand(line);
  if (command.readable.ok()) {
    if (command.name.empty()) return true;
    if (command.name == "stop" || command.name == "quit") {
      StopAll();
      return command.name == "stop";
    }
    if (command.name == "ponderhit") {
      if (std::exchange(latest_ponders_, false)) {
        if (const auto latest = searches_.back().lock()) latest->PonderHit();
      }
      return true;
    }
  }
  if (!command.OvertakesSearch()) StopOpenEnded();
  if (command.name == "go") TrackGo(command);
  Enqueue(std::move(command));
  return true;
}

void Inbox::Close() {
  StopOpenEnded();
  const std::lock_guard lock(mutex_);
  closed_ = true;
  changed_.notify_all();
}

std::optional<Command> Inbox::Take() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return closed_ || !waiting_.empty(); });
  if (waiting_.empty()) return std::nullopt;
  Command command = std::move(waiting_.front());
  waiting_.pop_front();
  waiting_bytes_ -= SizeOf(command);
  changed_.notify_all();
  return command;
}

void Inbox::StopAll() {
  for (const auto& search : std::exchange(searches_, {})) {
    if (const auto control = search.lock()) control->Stop();
  }
  latest_is_infinite_ = latest_ponders_ = false;
}

// Only the latest go can be open-ended, since each go ends the one before it.
void Inbox::StopOpenEnded() {
  if (!latest_is_infinite_ && !latest_ponders_) return;
  if (const auto latest = searches_.back().lock()) latest->Stop();
  latest_is_infinite_ = latest_ponders_ = false;
}

void Inbox::TrackGo(Command& go) {
  while (!searches_.empty() && searches_.front().expired()) searches_.pop_front();
  go.control = std::make_shared<SearchControl>();
  searches_.push_back(go.control);
  const absl::StatusOr<GoCommand> parsed = ParseGo(SplitWords(go.arguments));
  latest_is_infinite_ = parsed.ok() && parsed->IsInfinite();
  latest_ponders_ = parsed.ok() && parsed->limits.ponder;
}

void Inbox::Enqueue(Command command) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return waiting_bytes_ < kMostWaitingBytes; });
  waiting_bytes_ += SizeOf(command);
  waiting_.push_back(std::move(command));
  changed_.notify_all();
}

}  // namespace baghchal
