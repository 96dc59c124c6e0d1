// The numbered lines of a user's file, pipe or pasted text, as UTF-8, in bounded memory.
#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "absl/status/statusor.h"
#include "protocol/formats/text/decoder.h"
#include "protocol/formats/text/lines.h"

namespace baghchal {

struct NumberedLine : InputLine {
  std::int64_t number = 0;
};

// Where the bytes come from. protocol/os/input.h makes one for a file or a pipe.
struct ByteSource {
  std::string name;
  std::optional<std::uint64_t> size;  // Unknown for a pipe.
  // Waits for more bytes, which stay valid until the next call. Returns none at the end.
  std::function<absl::StatusOr<std::string_view>()> read;
  // Whether nothing arrives within the given time.
  std::function<bool(std::chrono::milliseconds)> is_silent = [](auto) { return false; };
};

class TextFile {
 public:
  static absl::StatusOr<TextFile> From(ByteSource source);
  static TextFile Holding(std::string name, std::string bytes);

  // Waits for the next line. Nothing at the end.
  std::optional<NumberedLine> Next();
  // The same, but it adds the line to `lines`, and returns false at the end.
  bool NextInto(std::vector<NumberedLine>& lines);
  // Makes Next return these before any other.
  void PutBack(NumberedLine line) { lines_.push_front(std::move(line)); }
  void PutBack(const std::vector<NumberedLine>& lines) {
    lines_.insert(lines_.begin(), lines.begin(), lines.end());
  }
  // Whether all that was sent has been read, and no more comes within `wait`.
  bool IsIdle(std::chrono::milliseconds wait) const;

  const std::string& name() const { return source_.name; }
  // The error that ended the text early, if any.
  const absl::Status& status() const { return status_; }
  // From 0 to 1. Nothing for a pipe.
  std::optional<double> ShareRead() const;

 private:
  explicit TextFile(ByteSource source) : source_(std::move(source)) {}

  void ReadMore();
  void Split(std::string_view text);
  void Add(InputLine line);

  ByteSource source_;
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
