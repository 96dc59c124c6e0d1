// A cursor in a user's file, pipe or pasted text, in bounded memory. What it gives depends only on
// the bytes, not on when they arrive. The text must be UTF-8, and may have any kind of line end.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "absl/status/statusor.h"
#include "protocol/formats/text/lines.h"

namespace baghchal {

// Where the bytes come from. protocol/os/input.h makes one for a file or a pipe.
struct ByteSource {
  std::string name;
  std::optional<std::uint64_t> size;  // Unknown for a pipe.
  // Waits for more bytes, which stay valid until the next call. Returns none at the end.
  std::function<absl::StatusOr<std::string_view>()> read;
  std::int64_t first_line = 1;
};

struct LineFault {
  std::int64_t line;
  absl::Status cause;
};

class TextFile {
 public:
  explicit TextFile(ByteSource source) : source_(std::move(source)), line_(source_.first_line) {}
  static TextFile Holding(std::string name, std::string bytes, std::int64_t first_line = 1);

  // Waits for the text from `ahead` bytes past the cursor to the end of that line. Nothing at the
  // end of the file. Text over kMaxLineBytes is cut one byte later. The next call invalidates it.
  std::optional<std::string_view> Peek(std::size_t ahead = 0);
  // Moves past `count` bytes that were peeked at, and past a line end that follows them. Returns a
  // fault if they are not UTF-8 or are too many. Too many take the rest of their line with them.
  [[nodiscard]] std::optional<LineFault> Skip(std::size_t count);

  const std::string& name() const { return source_.name; }
  std::int64_t line() const { return line_; }
  // The error that ended the text early, if any.
  const absl::Status& status() const { return status_; }
  // From 0 to 1. Nothing for a pipe.
  std::optional<double> ShareRead() const;

 private:
  bool ReadMore();
  void Advance(std::size_t count);

  ByteSource source_;
  std::int64_t line_;
  std::string buffer_;  // Every line end is '\n' here.
  std::size_t cursor_ = 0;
  // No line end lies between these. They spare a long line from being searched again and again.
  std::size_t searched_from_ = 0;
  std::size_t searched_to_ = 0;
  std::uint64_t bytes_read_ = 0;
  char last_byte_ = '\n';
  bool ended_ = false;
  absl::Status status_;
};

}  // namespace baghchal
