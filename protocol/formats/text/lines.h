// Splits a stream of bytes into lines, in bounded memory.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"

namespace baghchal {

inline constexpr std::size_t kMaxLineBytes = std::size_t{1} << 20;
inline constexpr std::size_t kBytesShownOfLongLine = 40;
inline constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

struct InputLine {
  std::string text;       // Without its line end or a byte-order mark.
  bool too_long = false;  // If so, `text` is only its beginning.

  // An error if the line is too long, and otherwise OK.
  absl::Status status() const;
};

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

}  // namespace baghchal
