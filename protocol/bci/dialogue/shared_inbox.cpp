#include "protocol/bci/dialogue/shared_inbox.h"

namespace baghchal {
namespace {

// Past this size the reader blocks, so that a flood of commands cannot use up the memory.
constexpr std::size_t kMaxWaitingBytes = std::size_t{4} << 20;

std::size_t SizeOf(const Command& command) {
  constexpr std::size_t kOverhead = 256;
  return kOverhead + command.name.size() + command.arguments.size();
}

}  // namespace

void SharedInbox::Post(const InputLine& line) {
  if (std::optional<Command> command = CommandOn(line)) Push(*std::move(command));
}

void SharedInbox::Push(Command command) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return waiting_bytes_ < kMaxWaitingBytes; });
  waiting_bytes_ += SizeOf(waiting_.emplace_back(std::move(command)));
  changed_.notify_all();
}

std::size_t SharedInbox::size() {
  const std::lock_guard lock(mutex_);
  return waiting_.size();
}

const Command& SharedInbox::Peek(std::size_t index) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return index < waiting_.size(); });
  return waiting_[index];
}

Command SharedInbox::Take() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return !waiting_.empty(); });
  Command command = std::move(waiting_.front());
  waiting_.pop_front();
  waiting_bytes_ -= SizeOf(command);
  changed_.notify_all();
  return command;
}

}  // namespace baghchal
