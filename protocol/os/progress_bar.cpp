#include "protocol/os/progress_bar.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "absl/strings/str_format.h"
#include "protocol/os/output.h"
#include "protocol/os/stream.h"

namespace baghchal {

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)), on_terminal_(IsTerminal(StandardError())) {}

ProgressBar::~ProgressBar() { ShowStatus(""); }

void ProgressBar::Show(std::optional<double> done, const std::string& detail) {
  constexpr int kWidth = 24;
  constexpr std::chrono::seconds kLogPause{5};
  const Time now = std::chrono::steady_clock::now();
  if (done && first_done_ < 0) {
    first_done_ = *done;
    first_shown_ = now;
  }
  // The lines of a log grow further apart, so that days of work do not fill it.
  const Time::duration pause =
      on_terminal_ ? kStatusInterval : std::max<Time::duration>(kLogPause, (now - start_) / 10);
  if (now - last_drawn_ < pause) return;
  last_drawn_ = now;

  std::string text = label_;
  if (done) {
    const double share = std::clamp(*done, 0.0, 1.0);
    const int filled = static_cast<int>(share * kWidth);
    if (on_terminal_)
      text += " [" + std::string(filled, '#') + std::string(kWidth - filled, '-') + "]";
    absl::StrAppendFormat(&text, " %3.0f%%", 100 * share);
    const double seconds = std::chrono::duration<double>(now - first_shown_).count();
    if (seconds >= 1 && share > first_done_)
      text += "  " + FormatSeconds(seconds * (1 - share) / (share - first_done_)) + " left";
  }
  if (!detail.empty()) text += "  " + detail;
  (on_terminal_ ? ShowStatus : PrintToStderr)(text);
}

std::string FormatSeconds(double seconds) {
  const std::int64_t whole = std::llround(seconds);
  if (whole < 100) return absl::StrFormat("%d s", whole);
  if (whole < 3600) return absl::StrFormat("%d min %d s", whole / 60, whole % 60);
  return absl::StrFormat("%d h %d min", whole / 3600, whole / 60 % 60);
}

}  // namespace baghchal
