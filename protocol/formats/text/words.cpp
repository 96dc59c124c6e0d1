#include "protocol/formats/text/words.h"

#include <utf8.h>

#include <algorithm>

#include "absl/strings/numbers.h"
#include "absl/strings/str_format.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "messages/input.h"

namespace baghchal {
namespace {

constexpr const char* kWhiteSpace = " \t\r\n\v\f";

// The length of the printable character that starts `text`, or 0 if there is none.
std::size_t PrintableLength(std::string_view text) {
  constexpr std::size_t kLongestCharacter = 4;
  text = text.substr(0, kLongestCharacter);
  auto end = text.begin();
  if (utf8::find_invalid(text.begin(), text.end()) == text.begin()) return 0;
  const char32_t code = utf8::next(end, text.end());
  const bool is_control = code < ' ' || (code >= 0x7f && code < 0xa0);
  const bool breaks_line = code == 0x2028 || code == 0x2029;
  return is_control || breaks_line ? 0 : end - text.begin();
}

}  // namespace

std::vector<std::string> SplitWords(std::string_view text) {
  return absl::StrSplit(absl::string_view(text.data(), text.size()), absl::ByAnyChar(kWhiteSpace),
                        absl::SkipEmpty());
}

std::string JoinWords(Words words) { return absl::StrJoin(words, " "); }

std::string TextAfterWords(std::string_view text, std::size_t count) {
  std::size_t start = text.find_first_not_of(kWhiteSpace);
  for (; count > 0; --count)
    start = text.find_first_not_of(kWhiteSpace, text.find_first_of(kWhiteSpace, start));
  if (start == std::string_view::npos) return "";
  return std::string(text.substr(start, text.find_last_not_of(kWhiteSpace) + 1 - start));
}

std::pair<std::string, std::string> SplitOnce(const std::string& text, char separator) {
  return absl::StrSplit(text, absl::MaxSplits(separator, 1));
}

std::string WordAfter(Words words, std::string_view key) {
  const auto found = std::ranges::find(words, key);
  return words.end() - found >= 2 ? found[1] : "";
}

std::string Printable(std::string_view text, std::size_t most) {
  std::string shown;
  while (!text.empty() && shown.size() < most) {
    const std::size_t length = PrintableLength(text);
    if (length == 0) absl::StrAppendFormat(&shown, "\\x%02x", static_cast<unsigned char>(text[0]));
    shown += text.substr(0, length);
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text.empty() ? shown : shown + "...";
}

std::string WithValidUtf8(std::string_view text) {
  return utf8::replace_invalid(std::string(text));
}

std::string MessageOf(const absl::Status& status) {
  return Printable(std::string(status.message()), 3 * kLongestPath);
}

absl::StatusOr<std::int64_t> ParseNumber(std::string_view name, const std::string& text,
                                         std::int64_t min, std::int64_t max) {
  std::int64_t number = 0;
  if (absl::SimpleAtoi(text, &number) && number >= min && number <= max) return number;
  return msg::bad_number(name, min, max, Printable(text));
}

absl::StatusOr<std::int64_t> ParseNumber(const MessageType<3>& error, const std::string& text,
                                         std::int64_t min, std::int64_t max) {
  const absl::StatusOr<std::int64_t> number = ParseNumber("", text, min, max);
  return number.ok() ? number : error(min, max, Printable(text));
}

std::optional<double> ParseReal(const std::string& text, double min, double max) {
  double number = 0;
  if (absl::SimpleAtod(text, &number) && number >= min && number <= max) return number;
  return std::nullopt;
}

std::optional<double> ParseSeconds(const std::string& text) {
  constexpr double kLongest = 1e6;
  const std::vector<std::string> parts = absl::StrSplit(text, ':');
  double seconds = 0;
  for (const std::string& part : parts) {
    const std::optional<double> number = ParseReal(part, 0, kLongest);
    if (!number || (&part != &parts.front() && *number >= 60)) return std::nullopt;
    seconds = 60 * seconds + *number;
  }
  return parts.size() > 3 || seconds > kLongest ? std::nullopt : std::optional(seconds);
}

std::string WithCommas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (auto end = std::ssize(digits) - 3; end > 0; end -= 3) digits.insert(end, ",");
  return digits;
}

std::string Counted(std::uint64_t number, const char* noun) {
  return absl::StrCat(WithCommas(number), " ", noun, number == 1 ? "" : "s");
}

}  // namespace baghchal
