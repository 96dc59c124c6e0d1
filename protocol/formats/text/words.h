// Words and numbers in text that a user typed.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "engine/system/message.h"

namespace baghchal {

using Words = std::span<const std::string>;

// Splits at any run of white space.
std::vector<std::string> SplitWords(std::string_view text);
std::string JoinWords(Words words);
// `text` without its first `count` words, and without white space at either end.
std::string TextAfterWords(std::string_view text, std::size_t count);
inline bool IsOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}
// What stands before the first `separator`, and what follows it, if anything.
std::pair<std::string, std::string> SplitOnce(const std::string& text, char separator);
// The word that follows `key`, or "".
std::string WordAfter(Words words, std::string_view key);

// `text` made safe for one line of a message: cut after about `most` bytes, with control characters
// and invalid UTF-8 escaped.
std::string Printable(std::string_view text, std::size_t most = 200);
// The same for text that may run over several lines, with one space between its words.
inline std::string Excerpt(std::string_view text) { return Printable(JoinWords(SplitWords(text))); }
inline constexpr std::size_t kLongestPath = 5000;

// `text` with U+FFFD in place of what is not UTF-8. Windows and macOS refuse any other path.
std::string WithValidUtf8(std::string_view text);

// The status's message, made printable, since the engine's errors quote paths unescaped.
std::string MessageOf(const absl::Status& status);

// Parses a whole number from `min` to `max`. `name` identifies it in the error.
absl::StatusOr<std::int64_t> ParseNumber(std::string_view name, const std::string& text,
                                         std::int64_t min, std::int64_t max);
// The same with an error of its own, whose blanks are the minimum, the maximum and the text.
absl::StatusOr<std::int64_t> ParseNumber(const MessageType<3>& error, const std::string& text,
                                         std::int64_t min, std::int64_t max);
// Any number from `min` to `max`.
std::optional<double> ParseReal(const std::string& text, double min, double max);

// "90", "1:30" or "0:01:30", up to a million seconds.
std::optional<double> ParseSeconds(const std::string& text);

// 1234567 as "1,234,567".
std::string WithCommas(std::uint64_t number);
// "1 move", "2 moves".
std::string Counted(std::uint64_t number, const char* noun);

}  // namespace baghchal
