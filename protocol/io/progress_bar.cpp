#include "protocol/io/progress_bar.h"

#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "absl/strings/str_format.h"
#include "protocol/io/output.h"

namespace baghchal {
namespace {

constexpr int kWidth = 24;
constexpr const char* kClearLine = "\r\x1b[K";

}  // namespace

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)), on_terminal_(isatty(STDERR_FILENO) != 0) {}

void ProgressBar::Show(double done, const std::string& detail) {
  if (!on_terminal_) return;
  const Time now = std::chrono::steady_clock::now();
  if (first_done_ < 0) {
    first_done_ = done;
    first_shown_ = now;
  }
  if (visible_ && now - last_drawn_ < std::chrono::milliseconds(100)) return;
  last_drawn_ = now;
  visible_ = true;

  done = std::clamp(done, 0.0, 1.0);
  const int filled = static_cast<int>(done * kWidth);
  std::string text =
      absl::StrFormat("%s%s [%s%s] %3.0f%%", kClearLine, label_, std::string(filled, '#'),
                      std::string(kWidth - filled, '-'), 100 * done);
  const double seconds = std::chrono::duration<double>(now - first_shown_).count();
  if (seconds >= 1 && done > first_done_) {
    text += "  " + FormatSeconds(seconds * (1 - done) / (done - first_done_)) + " left";
  }
  PrintRaw(text + "  " + detail);
}

void ProgressBar::Erase() {
  if (std::exchange(visible_, false)) PrintRaw(kClearLine);
}

std::string FormatSeconds(double seconds) {
  const std::int64_t whole = std::llround(seconds);
  if (whole < 100) return absl::StrFormat("%d s", whole);
  if (whole < 3600) return absl::StrFormat("%d min %d s", whole / 60, whole % 60);
  return absl::StrFormat("%d h %d min", whole / 3600, whole / 60 % 60);
}

}  // namespace baghchal
