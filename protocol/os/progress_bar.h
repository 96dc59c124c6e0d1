// Shows progress on standard error. A terminal gets a bar with the time left, which other output
// erases and the next Show redraws. A log file gets an occasional line if the work takes long.
#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace baghchal {

// A terminal's bar is redrawn at most this often.
inline constexpr std::chrono::milliseconds kStatusInterval{100};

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
  const Time start_ = std::chrono::steady_clock::now();
  double first_done_ = -1;
  Time first_shown_;
  Time last_drawn_ = start_;
};

// "45 s", "3 min 20 s", "2 h 5 min".
std::string FormatSeconds(double seconds);

}  // namespace baghchal
