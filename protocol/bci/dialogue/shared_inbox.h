// An inbox that one thread fills while another carries out the commands.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

#include "protocol/bci/dialogue/inbox.h"

namespace baghchal {

class SharedInbox : public Inbox {
 public:
  // Skips a blank line. Waits while the inbox is full.
  void Post(const InputLine& line);
  void Close() { Push({.is_end_of_input = true}); }

  std::size_t size() override;
  const Command& Peek(std::size_t index) override;
  Command Take() override;

 private:
  void Push(Command command);

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Command> waiting_;
  std::size_t waiting_bytes_ = 0;
};

}  // namespace baghchal
