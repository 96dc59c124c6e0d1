#include "protocol/text/decoder.h"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <utility>

#include "absl/strings/ascii.h"
#include "protocol/text/words.h"

namespace baghchal {
namespace {

constexpr const char* kUtf8 = "UTF-8";
constexpr const char* kReplacement = "\ufffd";

// Converts as much as is whole, and leaves the rest in `bytes`. A bad unit becomes U+FFFD.
std::string Convert(const char* encoding, std::size_t unit, std::string& bytes) {
  iconv_t converter = iconv_open(kUtf8, encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::exchange(bytes, {});
  std::string text(3 * bytes.size(), '\0');
  char* in = bytes.data();
  char* out = text.data();
  std::size_t unread = bytes.size();
  std::size_t room = text.size();
  while (iconv(converter, &in, &unread, &out, &room) == SIZE_MAX && errno == EILSEQ) {
    out = std::copy_n(kReplacement, 3, out);
    room -= 3;
    in += unit;
    unread -= unit;
  }
  iconv_close(converter);
  bytes.erase(0, bytes.size() - unread);
  text.resize(text.size() - room);
  return text;
}

// Null for binary data. UTF-16 has a zero byte beside each ASCII letter, but never two in one unit.
const char* EncodingOf(std::string_view start) {
  int zeros_first = 0;
  int zeros_second = 0;
  start = start.substr(0, 512);
  for (std::size_t i = 0; i + 1 < start.size(); i += 2) {
    if (start[i] == 0 && start[i + 1] == 0) return nullptr;
    zeros_first += start[i] == 0 ? 1 : 0;
    zeros_second += start[i + 1] == 0 ? 1 : 0;
  }
  const bool is_wide = 8 * std::max(zeros_first, zeros_second) >= std::ssize(start);
  if (start.starts_with("\xff\xfe")) return "UTF-16LE";
  if (start.starts_with("\xfe\xff")) return "UTF-16BE";
  if (is_wide) return zeros_second > zeros_first ? "UTF-16LE" : "UTF-16BE";
  return kUtf8;
}

}  // namespace

absl::StatusOr<std::string> Decoder::Take(std::string_view bytes) {
  pending_ += bytes;
  if (encoding_ == nullptr) {
    if (pending_.size() < 2) return "";
    encoding_ = EncodingOf(pending_);
    if (encoding_ == nullptr) return Refuse("it is not text in UTF-8 or UTF-16");
  }
  return WithPlainLineEnds(encoding_ == kUtf8 ? std::exchange(pending_, {})
                                              : Convert(encoding_, 2, pending_));
}

std::string Decoder::Finish() {
  const std::string rest = std::exchange(pending_, {});
  return encoding_ == nullptr || rest.empty() ? WithPlainLineEnds(rest) : kReplacement;
}

std::string Decoder::WithPlainLineEnds(const std::string& text) {
  if (!after_return_ && text.find('\r') == std::string::npos) return text;
  std::string plain;
  for (const char letter : text) {
    if (letter != '\n' || !after_return_) plain += letter == '\r' ? '\n' : letter;
    after_return_ = letter == '\r';
  }
  return plain;
}

std::string AsUtf8(std::string line) {
  if (std::ranges::all_of(line, absl::ascii_isascii)) return line;
  std::string copy = line;
  return Convert(kUtf8, 1, copy) == line ? line : Convert("WINDOWS-1252", 1, line);
}

}  // namespace baghchal
