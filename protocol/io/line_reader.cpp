#include "protocol/io/line_reader.h"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <utility>

#include "protocol/io/words.h"

namespace baghchal {
namespace {

constexpr std::size_t kBytesKeptOfLongLine = 40;
constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

}  // namespace

absl::StatusOr<std::string_view> ReadSome(int descriptor, std::span<char> buffer) {
  while (true) {
    const ssize_t count = read(descriptor, buffer.data(), buffer.size());
    if (count >= 0) return std::string_view(buffer.data(), count);
    if (errno == EAGAIN) {
      pollfd input = {.fd = descriptor, .events = POLLIN};
      poll(&input, 1, -1);
    } else if (errno != EINTR) {
      return Refuse(std::strerror(errno));
    }
  }
}

absl::Status InputLine::status() const {
  if (!too_long) return absl::OkStatus();
  return Refuse("the line that starts ", Quoted(text), " is longer than 1 MiB");
}

std::optional<InputLine> LineSplitter::Take(std::string_view& bytes) {
  const std::size_t end = bytes.find('\n');
  if (!line_.too_long) line_.text += bytes.substr(0, end);
  if (line_.text.size() > kMaxLineBytes + (line_.text.ends_with('\r') ? 1 : 0)) {
    const std::size_t start = std::min(line_.text.find_first_not_of(" \t"), line_.text.size());
    line_ = {.text = line_.text.substr(start, kBytesKeptOfLongLine), .too_long = true};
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
  // Joined files have a mark at the start of each part, not only on the first line.
  if (line_.text.starts_with(kByteOrderMark)) line_.text.erase(0, kByteOrderMark.size());
  return std::exchange(line_, {});
}

std::optional<InputLine> LineReader::Next() {
  if (put_back_) return std::exchange(put_back_, std::nullopt);
  while (!unread_.empty() || Fill()) {
    if (std::optional<InputLine> line = splitter_.Take(unread_)) return line;
  }
  return splitter_.Finish();
}

bool LineReader::Fill() {
  unread_ = ReadSome(descriptor_, buffer_).value_or("");
  return !unread_.empty();
}

}  // namespace baghchal
