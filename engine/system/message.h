// Errors and warnings. Each is an absl::Status that carries a code and named arguments.
//
// share/messages/ lists the codes with their English, and the build turns each row into a
// MessageType. So `msg::point_occupied("c3")` makes the error "c3 is occupied". A message with a
// blank named {cause} takes another message there, and adds context to it.
#pragma once

#include <concepts>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/status.h"

namespace baghchal {

// What fills one blank of a message.
struct MessageArgument {
  // NOLINTBEGIN(google-explicit-constructor): callers pass plain values.
  MessageArgument(std::string_view words) : text(words) {}
  MessageArgument(const std::string& words) : text(words) {}
  MessageArgument(const char* words) : text(words) {}
  MessageArgument(std::integral auto number) : text(std::to_string(number)) {}
  MessageArgument(const absl::Status& message) : text(message.message()), cause(message) {}
  // NOLINTEND(google-explicit-constructor)

  std::string text;
  absl::Status cause;
};

// The arguments fill the blanks of `english` in order.
absl::Status MakeMessage(const char* code, absl::StatusCode kind, std::string_view english,
                         std::initializer_list<MessageArgument> arguments);

struct MessagePart {
  std::string code;
  std::map<std::string, std::string> arguments;
};

// The original cause first, and then each message that has added context to it.
std::vector<MessagePart> PartsOf(const absl::Status& message);
// The code of the original cause. It is empty for success.
std::string CodeOf(const absl::Status& message);

constexpr std::size_t CountBlanks(const char* english) {
  std::size_t count = 0;
  for (; *english != '\0'; ++english) count += *english == '{' ? 1 : 0;
  return count;
}

template <std::size_t kBlankCount>
struct MessageType {
  const char* code;
  absl::StatusCode kind;  // Decides the HTTP status and the Python exception.
  const char* english;

  template <typename... Arguments>
  absl::Status operator()(const Arguments&... arguments) const {
    static_assert(sizeof...(arguments) == kBlankCount, "each blank needs one argument");
    return MakeMessage(code, kind, english, {arguments...});
  }

  bool IsCauseOf(const absl::Status& message) const { return CodeOf(message) == code; }
};

}  // namespace baghchal
