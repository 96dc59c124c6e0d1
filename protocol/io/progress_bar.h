// A bar on standard error with the time left. Nothing is drawn unless that is a terminal.
// Other output takes it away, and the next Show draws it again.
#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace baghchal {

class ProgressBar {
 public:
  explicit ProgressBar(std::string label);
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  // `done` is from 0 to 1, if it is known. The time left is reckoned from the first call.
  void Show(std::optional<double> done, const std::string& detail = "");
  bool on_terminal() const { return on_terminal_; }

 private:
  using Time = std::chrono::steady_clock::time_point;

  const std::string label_;
  const bool on_terminal_;
  double first_done_ = -1;
  Time first_shown_;
  Time last_drawn_;
};

// "45 s", "3 min 20 s", "2 h 5 min".
std::string FormatSeconds(double seconds);

}  // namespace baghchal
