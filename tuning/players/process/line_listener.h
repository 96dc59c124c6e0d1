// Reads a child's pipe on a thread of its own, so that the child never waits for us to read it.
#pragma once

#include <atomic>
#include <functional>
#include <string_view>
#include <thread>

#include "protocol/os/pipe.h"

namespace baghchal {

class LineListener {
 public:
  LineListener(Pipe pipe, std::function<void(std::string_view)> on_line);
  // Reads on to the end of the pipe, so kill the child first.
  ~LineListener();

 private:
  void Listen() const;

  const Pipe pipe_;
  const std::function<void(std::string_view)> on_line_;
  std::atomic<Deadline> end_ = Deadline::max();
  std::thread thread_{&LineListener::Listen, this};
};

}  // namespace baghchal
