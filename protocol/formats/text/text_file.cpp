#include "protocol/formats/text/text_file.h"

#include <algorithm>

#include "messages/input.h"
#include "protocol/formats/text/words.h"

namespace baghchal {
namespace {

constexpr std::uint64_t kMaxFileBytes = std::uint64_t{4} << 30;

}  // namespace

absl::StatusOr<TextFile> TextFile::From(ByteSource source) {
  if (source.size > kMaxFileBytes) return msg::cannot_read(source.name, msg::file_too_large());
  return TextFile(std::move(source));
}

TextFile TextFile::Holding(std::string name, std::string bytes) {
  auto read = [bytes = std::move(bytes), is_read = false]() mutable {
    return std::exchange(is_read, true) ? std::string_view() : std::string_view(bytes);
  };
  return TextFile({.name = std::move(name), .read = std::move(read)});
}

std::optional<NumberedLine> TextFile::Next() {
  while (lines_.empty() && !ended_) ReadMore();
  if (lines_.empty()) return std::nullopt;
  NumberedLine line = std::move(lines_.front());
  lines_.pop_front();
  return line;
}

bool TextFile::NextInto(std::vector<NumberedLine>& lines) {
  std::optional<NumberedLine> line = Next();
  if (!line) return false;
  lines.push_back(*std::move(line));
  return true;
}

bool TextFile::IsIdle(std::chrono::milliseconds wait) const {
  return lines_.empty() && !ended_ && !within_line_ && source_.is_silent(wait);
}

std::optional<double> TextFile::ShareRead() const {
  if (!source_.size || line_count_ == 0) return std::nullopt;
  const auto ratio = [](double part, double whole) { return std::min(part / whole, 1.0); };
  return ratio(bytes_read_, *source_.size) * ratio(line_count_ - std::ssize(lines_), line_count_);
}

void TextFile::ReadMore() {
  absl::StatusOr<std::string_view> bytes = source_.read();
  // Do not read past the file's original size: anything appended may be our own output.
  if (bytes.ok() && source_.size) bytes = bytes->substr(0, *source_.size - bytes_read_);
  if (bytes.ok() && bytes->empty()) {
    ended_ = true;
    Split(decoder_.Finish());
    if (std::optional<InputLine> last = splitter_.Finish()) Add(*std::move(last));
    return;
  }
  absl::StatusOr<std::string> text = bytes.ok() ? decoder_.Take(*bytes) : bytes.status();
  if (bytes.ok() && (bytes_read_ += bytes->size()) > kMaxFileBytes) text = msg::file_too_large();
  if (text.ok()) return Split(*text);
  status_ = msg::cannot_read(name(), text.status());
  ended_ = true;
}

void TextFile::Split(std::string_view text) {
  while (!text.empty()) {
    std::optional<InputLine> line = splitter_.Take(text);
    within_line_ = !line;
    if (line) Add(*std::move(line));
  }
}

void TextFile::Add(InputLine line) {
  lines_.push_back({{AsUtf8(std::move(line.text)), line.too_long}, ++line_count_});
}

}  // namespace baghchal
