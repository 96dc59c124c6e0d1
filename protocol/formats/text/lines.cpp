#include "protocol/formats/text/lines.h"

#include <utility>

#include "messages/input.h"
#include "protocol/formats/text/words.h"

namespace baghchal {

absl::Status InputLine::status() const {
  if (!too_long) return absl::OkStatus();
  return msg::line_too_long(Printable(text));
}

std::optional<InputLine> LineSplitter::Take(std::string_view& bytes) {
  const std::size_t end = bytes.find('\n');
  if (!line_.too_long) line_.text += bytes.substr(0, end);
  if (line_.text.size() > kMaxLineBytes + (line_.text.ends_with('\r') ? 1 : 0)) {
    const std::size_t start = std::min(line_.text.find_first_not_of(" \t"), line_.text.size());
    line_ = {.text = line_.text.substr(start, kBytesShownOfLongLine), .too_long = true};
  }
  if (end == std::string_view::npos) {
    bytes = {};
    return std::nullopt;
  }
  bytes.remove_prefix(end + 1);
  return Complete();
}

std::optional<InputLine> LineSplitter::Finish() {
  if (line_.text.empty() && !line_.too_long) return std::nullopt;
  return Complete();
}

InputLine LineSplitter::Complete() {
  if (line_.text.ends_with('\r')) line_.text.pop_back();
  // Concatenated files have a byte-order mark at the start of each part, so check every line.
  if (line_.text.starts_with(kByteOrderMark)) line_.text.erase(0, kByteOrderMark.size());
  return std::exchange(line_, {});
}

}  // namespace baghchal
