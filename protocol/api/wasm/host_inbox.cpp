#include "protocol/api/wasm/host_inbox.h"

namespace baghchal {
namespace {

// Further commands stay with the host, so that a flood of them cannot use up the memory.
constexpr std::size_t kMaxWaiting = 16'384;

}  // namespace

std::size_t HostInbox::size() {
  while (waiting_.size() < kMaxWaiting) {
    const std::optional<Message> message = host_.Poll();
    if (!message) break;
    Read(*message);
  }
  return waiting_.size();
}

const Command& HostInbox::Peek(std::size_t index) {
  while (index >= waiting_.size()) Read(host_.Receive());
  return waiting_[index];
}

Command HostInbox::Take() {
  Command command = Peek(0);
  waiting_.pop_front();
  return command;
}

void HostInbox::Read(const Message& message) {
  if (message.isNull()) {
    Post(splitter_.Finish());
    waiting_.push_back({.is_end_of_input = true});
    return;
  }
  const auto bytes = message.as<std::string>();
  for (std::string_view rest = bytes; !rest.empty();) Post(splitter_.Take(rest));
}

void HostInbox::Post(const std::optional<InputLine>& line) {
  if (std::optional<Command> command = line ? CommandOn(*line) : std::nullopt)
    waiting_.push_back(*std::move(command));
}

}  // namespace baghchal
