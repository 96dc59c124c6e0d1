// Lines from a file descriptor, each handed over as soon as it has arrived, in bounded memory.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "absl/status/status.h"
#include "absl/status/statusor.h"

namespace baghchal {

inline constexpr std::size_t kMaxLineBytes = std::size_t{1} << 20;

// Waits for some bytes, and returns those of `buffer` that it filled: none at the end of input.
absl::StatusOr<std::string_view> ReadSome(int descriptor, std::span<char> buffer);

struct InputLine {
  std::string text;       // Without its line end or a byte-order mark.
  bool too_long = false;  // If so, `text` is only its beginning.

  // The refusal of a line that is too long; otherwise OK.
  absl::Status status() const;
};

// Cuts bytes into lines, however they are delivered.
class LineSplitter {
 public:
  // Takes from `bytes` up to the end of a line, and returns the line if that completes one.
  std::optional<InputLine> Take(std::string_view& bytes);
  // The last line, if the input ended without a line end.
  std::optional<InputLine> Finish();

 private:
  InputLine Complete();

  InputLine line_;
};

class LineReader {
 public:
  explicit LineReader(int descriptor) : descriptor_(descriptor) {}

  // Waits for the next line. Nothing at the end of input.
  std::optional<InputLine> Next();
  // Makes Next return `line` once more.
  void PutBack(InputLine line) { put_back_ = std::move(line); }

 private:
  bool Fill();

  const int descriptor_;
  std::string buffer_ = std::string(std::size_t{1} << 16, '\0');
  std::string_view unread_;
  LineSplitter splitter_;
  std::optional<InputLine> put_back_;
};

}  // namespace baghchal
