// The dialogue between the runner and its engines: a full log, and the last lines in memory.
#pragma once

#include <atomic>
#include <chrono>
#include <deque>
#include <fstream>
#include <mutex>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "tuning/players/process/process.h"

namespace baghchal {

// The file of --log. Until it is opened, Write does nothing. Any thread may use it.
class DialogueLog {
 public:
  // Adds to what the file holds, so that a resumed match keeps one log.
  absl::Status Open(const std::string& path);
  bool is_open() const { return file_.is_open(); }
  // The first failure to write.
  absl::Status status() const;

  // A number that tells one copy of an engine from another.
  int NextPlayer() { return ++players_; }
  void Write(const std::string& label, std::string_view line);

 private:
  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::atomic<int> players_ = 0;
  mutable std::mutex mutex_;
  std::string path_;
  std::ofstream file_;
  absl::Status status_;
};

// ">" for what is sent, "<" for what is heard, and "!" for standard error.
const char* MarkOf(Process::Stream stream);

// The last lines, for showing what led up to a fault. They are safe to print.
struct RecentLines {
  std::deque<std::string> dialogue;  // Each starts with its mark.
  std::deque<std::string> errors;    // From standard error.

  // Changes only the member for that stream, so two threads may each add their own stream.
  void Add(Process::Stream stream, std::string_view line);
};

// A heading, and the lines indented below it.
std::string FormatExcerpt(const std::string& heading, const std::deque<std::string>& lines);

}  // namespace baghchal
