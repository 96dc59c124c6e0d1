// Turns text as editors save it into UTF-8 with plain line ends.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/statusor.h"

namespace baghchal {

enum class Encoding : std::uint8_t { kUtf8, kUtf16LittleEndian, kUtf16BigEndian };

// Detects UTF-16 from the first bytes, with or without a byte-order mark.
class Decoder {
 public:
  // Returns the text decoded so far. The bytes may end anywhere, even within a character.
  absl::StatusOr<std::string> Take(std::string_view bytes);
  // What is left over at the end of the input.
  std::string Finish();

 private:
  std::string WithPlainLineEnds(const std::string& text);

  std::optional<Encoding> encoding_;
  std::string pending_;
  bool after_return_ = false;
};

// A line that is not UTF-8 is taken for Windows-1252, which older Windows programs write.
std::string AsUtf8(std::string line);

}  // namespace baghchal
