// An inbox that fetches its commands from the host. A message is text or bytes, or null at the end.
#pragma once

#include <deque>

#include "protocol/api/wasm/host.h"
#include "protocol/bci/dialogue/inbox.h"

namespace baghchal {

class HostInbox : public Inbox {
 public:
  explicit HostInbox(Host& host) : host_(host) {}

  std::size_t size() override;
  const Command& Peek(std::size_t index) override;
  Command Take() override;

 private:
  void Read(const Message& message);
  void Post(const std::optional<InputLine>& line);

  Host& host_;
  LineSplitter splitter_;
  std::deque<Command> waiting_;
};

}  // namespace baghchal
