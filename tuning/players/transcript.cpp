#include "tuning/players/transcript.h"

#include <filesystem>

#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "engine/system/file.h"

namespace baghchal {
namespace {

constexpr std::size_t kLinesKept = 20;
constexpr std::size_t kBytesKept = 1000;  // Of each line.

void Keep(std::deque<std::string>& lines, std::string line) {
  if (lines.size() == kLinesKept) lines.pop_front();
  lines.push_back(std::move(line));
}

}  // namespace

absl::Status DialogueLog::Open(const std::string& path) {
  path_ = path;
  // The log may be inside the match's folder, which does not exist yet.
  std::error_code ignored;
  std::filesystem::create_directories(std::filesystem::path(path).parent_path(), ignored);
  file_.open(std::filesystem::path(path), std::ios::app | std::ios::binary);
  return file_ ? absl::OkStatus() : FileError(path, "open");
}

absl::Status DialogueLog::status() const {
  const std::lock_guard lock(mutex_);
  return status_;
}

void DialogueLog::Write(const std::string& label, std::string_view line) {
  if (!is_open()) return;
  const std::lock_guard lock(mutex_);
  const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start_;
  file_ << absl::StrFormat("%.3f %s %s\n", time.count(), label, Printable(line, kMaxLineBytes))
        << std::flush;
  if (!file_ && status_.ok()) status_ = FileError(path_, "write");
}

const char* MarkOf(Process::Stream stream) {
  if (stream == Process::Stream::kInput) return ">";
  return stream == Process::Stream::kOutput ? "<" : "!";
}

void RecentLines::Add(Process::Stream stream, std::string_view line) {
  std::string shown = Printable(line, kBytesKept);
  if (stream == Process::Stream::kError) return Keep(errors, std::move(shown));
  shown = absl::StrCat(MarkOf(stream), " ", shown);
  // Keep only the latest info line, or a long search would push out the commands that started it.
  constexpr const char* kSearchInfo = "< info depth";
  if (shown.starts_with(kSearchInfo) && !dialogue.empty() &&
      dialogue.back().starts_with(kSearchInfo))
    dialogue.pop_back();
  Keep(dialogue, std::move(shown));
}

std::string FormatExcerpt(const std::string& heading, const std::deque<std::string>& lines) {
  return heading + "\n    " + absl::StrJoin(lines, "\n    ");
}

}  // namespace baghchal
