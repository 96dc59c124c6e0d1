// An engine under measurement. Any failure to talk to it throws absl::BadStatusOrAccess.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tuning/players/process/process.h"

namespace baghchal {

class Contestant {
 public:
  // Starts it and waits for bciok.
  explicit Contestant(const std::string& command);

  // Sends `text`, and returns the words of the first line that starts with `answer`.
  std::vector<std::string> Ask(const std::string& text, const std::string& answer);
  // The node count of the latest info line.
  double nodes() const { return nodes_; }
  // Whether it has offered the option Threads.
  bool has_threads() const { return has_threads_; }
  double PeakMebibytes() const;

 private:
  std::unique_ptr<Process> process_;
  double nodes_ = 0;
  bool has_threads_ = false;
};

}  // namespace baghchal
