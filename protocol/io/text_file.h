// The numbered lines of a user's file, pipe or pasted text, as UTF-8, in bounded memory.
#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "protocol/io/decoder.h"
#include "protocol/io/line_reader.h"

namespace baghchal {

inline constexpr std::uint64_t kMaxFileBytes = std::uint64_t{4} << 30;

struct NumberedLine : InputLine {
  std::int64_t number = 0;
};

class TextFile {
 public:
  // "-" is standard input.
  static absl::StatusOr<std::unique_ptr<TextFile>> Open(const std::string& path);
  static std::unique_ptr<TextFile> Holding(std::string name, std::string_view bytes);
  TextFile(const TextFile&) = delete;
  TextFile& operator=(const TextFile&) = delete;
  ~TextFile();

  // Waits for the next line. Nothing at the end.
  std::optional<NumberedLine> Next();
  // Makes Next return `line` before any other.
  void PutBack(NumberedLine line) { lines_.push_front(std::move(line)); }
  // Whether all that was sent has been read, and no more comes within `wait`.
  bool IsIdle(std::chrono::milliseconds wait) const;

  const std::string& name() const { return name_; }
  // Why the text ended, if it was not simply over.
  const absl::Status& status() const { return status_; }
  // From 0 to 1. Nothing for a pipe.
  std::optional<double> ShareRead() const;

 private:
  TextFile(std::string name, int descriptor) : name_(std::move(name)), descriptor_(descriptor) {}

  // No bytes mean the end.
  void Take(const absl::StatusOr<std::string_view>& bytes);
  void Split(std::string_view text);
  void Add(InputLine line);

  const std::string name_;
  const int descriptor_;
  std::uint64_t size_ = 0;
  std::uint64_t bytes_read_ = 0;
  std::int64_t line_count_ = 0;
  bool within_line_ = false;
  bool ended_ = false;
  Decoder decoder_;
  LineSplitter splitter_;
  std::deque<NumberedLine> lines_;
  absl::Status status_;
};

}  // namespace baghchal
