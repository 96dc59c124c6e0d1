// Where commands wait their turn. The thread that reads the input posts them; whatever cannot wait
// (stop, ponderhit, the end of an open-ended search) happens right then, in the order of arrival.
#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "engine/search/control.h"
#include "protocol/text/lines.h"

namespace baghchal {

struct Command {
  std::string name;
  std::string arguments;
  absl::Status readable;                   // Not OK if the line was too long.
  std::shared_ptr<SearchControl> control;  // Of a go.

  // Whether it may run beside a search.
  bool OvertakesSearch() const;
};

class Inbox {
 public:
  // Returns false after quit. Waits while the inbox is full.
  bool Post(const InputLine& line);
  // Marks the end of input.
  void Close();

  // Waits for the next command. Nothing once the inbox is closed and empty.
  std::optional<Command> Take();

 private:
  void StopAll();
  void StopOpenEnded();
  void TrackGo(Command& go);
  void Enqueue(Command command);

  // Only the posting thread touches these.
  std::deque<std::weak_ptr<SearchControl>> searches_;  // Sent since the last stop, oldest first.
  bool latest_is_infinite_ = false;
  bool latest_ponders_ = false;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Command> waiting_;
  std::size_t waiting_bytes_ = 0;
  bool closed_ = false;
};

}  // namespace baghchal
