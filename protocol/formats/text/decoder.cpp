#include "protocol/formats/text/decoder.h"

#include <utf8.h>

#include <algorithm>
#include <utility>

#include "messages/input.h"

namespace baghchal {
namespace {

constexpr char16_t kReplacement = 0xfffd;

// Converts the complete characters, and leaves the rest in `bytes`. A bad unit becomes U+FFFD.
std::string FromUtf16(bool is_big_endian, std::string& bytes) {
  std::u16string units;
  for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
    const unsigned char first = bytes[i], second = bytes[i + 1];
    units += static_cast<char16_t>(is_big_endian ? first << 8 | second : second << 8 | first);
  }
  // A lead and then a trail surrogate make one character. The trail may be yet to come.
  const auto is_lead = [&](std::size_t i) { return units[i] >> 10 == 0x36; };
  const auto is_trail = [&](std::size_t i) { return units[i] >> 10 == 0x37; };
  if (!units.empty() && is_lead(units.size() - 1)) units.pop_back();
  for (std::size_t i = 0; i < units.size(); ++i) {
    if (is_lead(i) && is_trail(i + 1)) {
      ++i;
    } else if (is_lead(i) || is_trail(i)) {
      units[i] = kReplacement;
    }
  }
  bytes.erase(0, 2 * units.size());
  return utf8::utf16to8(units);
}

// Windows-1252 matches the first 256 code points of Unicode, except for the 32 bytes from 0x80.
std::string FromWindows1252(std::string_view bytes) {
  constexpr std::u16string_view kFrom0x80 =
      u"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";
  std::u16string units;
  for (const unsigned char byte : bytes) units += byte >> 5 == 4 ? kFrom0x80[byte - 0x80] : byte;
  return utf8::utf16to8(units);
}

// Returns nothing for binary data. UTF-16 text has a zero byte in each ASCII letter, but never two.
std::optional<Encoding> EncodingOf(std::string_view start) {
  int zeros_first = 0;
  int zeros_second = 0;
  start = start.substr(0, 512);
  for (std::size_t i = 0; i + 1 < start.size(); i += 2) {
    if (start[i] == 0 && start[i + 1] == 0) return std::nullopt;
    zeros_first += start[i] == 0 ? 1 : 0;
    zeros_second += start[i + 1] == 0 ? 1 : 0;
  }
  const bool is_wide = 8 * std::max(zeros_first, zeros_second) >= std::ssize(start);
  if (start.starts_with("\xff\xfe")) return Encoding::kUtf16LittleEndian;
  if (start.starts_with("\xfe\xff")) return Encoding::kUtf16BigEndian;
  if (is_wide)
    return zeros_second > zeros_first ? Encoding::kUtf16LittleEndian : Encoding::kUtf16BigEndian;
  return Encoding::kUtf8;
}

}  // namespace

absl::StatusOr<std::string> Decoder::Take(std::string_view bytes) {
  pending_ += bytes;
  if (!encoding_) {
    if (pending_.size() < 2) return "";
    encoding_ = EncodingOf(pending_);
    if (!encoding_) return msg::not_text();
  }
  if (encoding_ == Encoding::kUtf8) return WithPlainLineEnds(std::exchange(pending_, {}));
  return WithPlainLineEnds(FromUtf16(encoding_ == Encoding::kUtf16BigEndian, pending_));
}

std::string Decoder::Finish() {
  const std::string rest = std::exchange(pending_, {});
  return !encoding_ || rest.empty() ? WithPlainLineEnds(rest) : "\ufffd";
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
  if (utf8::is_valid(line.begin(), line.end())) return line;
  return FromWindows1252(line);
}

}  // namespace baghchal
