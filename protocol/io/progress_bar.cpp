#include "protocol/io/progress_bar.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "absl/strings/str_format.h"
#include "engine/system/stream.h"
#include "protocol/io/output.h"

namespace baghchal {
namespace {

constexpr int kWidth = 24;

}  // namespace

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)), on_terminal_(IsTerminal(StandardError())) {}

ProgressBar::~ProgressBar() { ShowStatus(""); }

void ProgressBar::Show(std::optional<double> done, const std::string& detail) {
  if (!on_terminal_) return;
  const Time now = std::chrono::steady_clock::now();
  if (now - last_drawn_ < std::chrono::milliseconds(100)) return;
  last_drawn_ = now;
  if (!done) return ShowStatus(label_ + "  " + detail);

  const double share = std::clamp(*done, 0.0, 1.0);
  if (first_done_ < 0) {
    first_done_ = share;
    first_shown_ = now;
  }
  const int filled = static_cast<int>(share * kWidth);
  std::string text = absl::StrFormat("%s [%s%s] %3.0f%%", label_, std::string(filled, '#'),
                                     std::string(kWidth - filled, '-'), 100 * share);
  const double seconds = std::chrono::duration<double>(now - first_shown_).count();
  if (seconds >= 1 && share > first_done_) {
    text += "  " + FormatSeconds(seconds * (1 - share) / (share - first_done_)) + " left";
  }
  ShowStatus(text + "  " + detail);
}

std::string FormatSeconds(double seconds) {
  const std::int64_t whole = std::llround(seconds);
  if (whole < 100) return absl::StrFormat("%d s", whole);
  if (whole < 3600) return absl::StrFormat("%d min %d s", whole / 60, whole % 60);
  return absl::StrFormat("%d h %d min", whole / 3600, whole / 60 % 60);
}

}  // namespace baghchal
