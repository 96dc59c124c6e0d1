#include "protocol/formats/text/text_file.h"

#include <utf8.h>

#include <algorithm>
#include <utility>

#include "messages/input.h"
#include "protocol/formats/text/words.h"

namespace baghchal {
namespace {

constexpr std::uint64_t kMaxFileBytes = std::uint64_t{4} << 30;

}  // namespace

TextFile TextFile::Holding(std::string name, std::string bytes, std::int64_t first_line) {
  auto read = [bytes = std::move(bytes), is_read = false]() mutable {
    return std::exchange(is_read, true) ? std::string_view() : std::string_view(bytes);
  };
  return TextFile({.name = std::move(name), .read = std::move(read), .first_line = first_line});
}

std::optional<std::string_view> TextFile::Peek(std::size_t ahead) {
  std::size_t start = cursor_ + ahead;
  if (start < searched_from_ || start > searched_to_) searched_from_ = searched_to_ = start;
  std::size_t& end = searched_to_;
  do {
    // Files that were joined have a byte-order mark at the start of each part.
    while (ahead == 0 && std::string_view(buffer_).substr(start).starts_with(kByteOrderMark))
      start = cursor_ += kByteOrderMark.size();
    end = std::min(buffer_.find('\n', std::max(start, end)), buffer_.size());
  } while (end == buffer_.size() && end <= start + kMaxLineBytes && ReadMore());
  if (start >= buffer_.size()) return std::nullopt;
  return std::string_view(&buffer_[start], std::min(end - start, kMaxLineBytes + 1));
}

std::optional<LineFault> TextFile::Skip(std::size_t count) {
  const std::string_view text = std::string_view(buffer_).substr(cursor_, count);
  const auto line_of = [&](auto place) { return line_ + std::count(text.begin(), place, '\n'); };
  std::optional<LineFault> fault;
  // Binary files and UTF-16 are full of zero bytes, and would get a fault for every line.
  if (const auto zero = std::ranges::find(text, '\0'); zero != text.end()) {
    fault = {line_of(zero), msg::not_text()};
    ended_ = true;
    count = buffer_.size() - cursor_;
  } else if (count > kMaxLineBytes) {
    fault = {line_, msg::line_too_long(Printable(text, kBytesShownOfLongLine))};
    for (Advance(count); (count = Peek().value_or("").size()) > kMaxLineBytes;) Advance(count);
  } else if (const auto bad = utf8::find_invalid(text.begin(), text.end()); bad != text.end()) {
    const std::size_t word = text.find_last_of(" \t\n", bad - text.begin()) + 1;
    fault = {line_of(bad), msg::not_utf8(Printable(SplitWords(text.substr(word)).front()))};
  }
  Advance(count + (buffer_[cursor_ + count] == '\n' ? 1 : 0));
  return fault;
}

std::optional<double> TextFile::ShareRead() const {
  if (source_.size.value_or(0) == 0) return std::nullopt;
  const std::uint64_t unread = std::min<std::uint64_t>(buffer_.size() - cursor_, bytes_read_);
  return static_cast<double>(bytes_read_ - unread) / static_cast<double>(*source_.size);
}

bool TextFile::ReadMore() {
  if (ended_) return false;
  absl::StatusOr<std::string_view> bytes = source_.read();
  // Do not read past the file's original size: anything appended may be our own output.
  if (bytes.ok() && source_.size) bytes = bytes->substr(0, *source_.size - bytes_read_);
  if (bytes.ok() && source_.size.value_or(bytes_read_ + bytes->size()) > kMaxFileBytes)
    bytes = msg::file_too_large();
  if (!bytes.ok()) status_ = msg::cannot_read(name(), bytes.status());
  ended_ = bytes.value_or("").empty();
  if (ended_ && last_byte_ != '\n' && last_byte_ != '\r') buffer_ += '\n';
  for (const char byte : bytes.value_or("")) {
    if (byte != '\n' || last_byte_ != '\r') buffer_ += byte == '\r' ? '\n' : byte;
    last_byte_ = byte;
    ++bytes_read_;
  }
  return true;
}

void TextFile::Advance(std::size_t count) {
  line_ += std::ranges::count(std::string_view(buffer_).substr(cursor_, count), '\n');
  cursor_ += count;
  if (cursor_ < buffer_.size() / 2) return;
  buffer_.erase(0, cursor_);
  cursor_ = searched_from_ = searched_to_ = 0;
}

}  // namespace baghchal
