// The queue of commands between the thread that reads them and the one that carries them out.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <string>

#include "protocol/text/lines.h"

namespace baghchal {

struct Command {
  std::string name;
  std::string arguments;
  absl::Status readable;  // Not OK if the line was too long.
  bool is_end_of_input = false;

  bool Is(std::string_view word) const { return readable.ok() && name == word; }
};

class Inbox {
 public:
  // Skips a blank line. Waits while the inbox is full.
  void Post(const InputLine& line);
  void Close() { Push({.is_end_of_input = true}); }

  std::size_t size();
  // These wait for the command to arrive. What Peek returns is valid until it is taken.
  const Command& Peek(std::size_t index);
  Command Take();

 private:
  void Push(Command command);

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Command> waiting_;
  std::size_t waiting_bytes_ = 0;
};

}  // namespace baghchal
