#include "engine/system/message.h"

#include <algorithm>

#include "absl/strings/cord.h"

namespace baghchal {

// The parts are kept in the payloads of the status. Part N has its code under the key "N", and each
// argument under "N/NAME".

absl::Status MakeMessage(const char* code, absl::StatusCode kind, std::string_view english,
                         std::initializer_list<MessageArgument> arguments) {
  std::string text;
  std::vector<MessagePart> parts;
  MessagePart own = {code};
  for (const MessageArgument& argument : arguments) {
    const std::size_t open = english.find('{');
    const std::size_t close = english.find('}');
    if (argument.cause.ok()) {
      own.arguments.emplace(english.substr(open + 1, close - open - 1), argument.text);
    } else {
      parts = PartsOf(argument.cause);
    }
    text.append(english.substr(0, open)).append(argument.text);
    english.remove_prefix(close + 1);
  }
  parts.push_back(std::move(own));

  absl::Status message(kind, text.append(english));
  for (std::size_t i = 0; i < parts.size(); ++i) {
    message.SetPayload(std::to_string(i), absl::Cord(parts[i].code));
    for (const auto& [name, value] : parts[i].arguments)
      message.SetPayload(std::to_string(i).append("/").append(name), absl::Cord(value));
  }
  return message;
}

std::vector<MessagePart> PartsOf(const absl::Status& message) {
  std::vector<MessagePart> parts;
  message.ForEachPayload([&](absl::string_view payload_key, const absl::Cord& value) {
    const std::string key(payload_key);
    const std::size_t index = std::stoul(key);
    parts.resize(std::max(parts.size(), index + 1));
    const std::size_t slash = key.find('/');
    if (slash == std::string::npos) {
      parts[index].code = std::string(value);
    } else {
      parts[index].arguments[key.substr(slash + 1)] = std::string(value);
    }
  });
  return parts;
}

std::string CodeOf(const absl::Status& message) {
  return std::string(message.GetPayload("0").value_or(absl::Cord()));
}

}  // namespace baghchal
