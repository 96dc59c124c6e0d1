// Splits a stream of bytes into lines, in bounded memory.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"

namespace baghchal {

inline constexpr std::size_t kMaxLineBytes = std::size_t{1} << 20;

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

}  // namespace baghchal
