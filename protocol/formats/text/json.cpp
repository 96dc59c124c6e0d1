#include "protocol/formats/text/json.h"

#include <map>
#include <set>

#include "messages/input.h"
#include "protocol/formats/text/words.h"

namespace baghchal {

std::string Dump(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

void AddMessageFields(const absl::Status& message, const char* english_field, Json& json) {
  json[english_field] = MessageOf(message);
  Json context = Json::array();
  for (const auto& [code, arguments] : PartsOf(message)) {
    Json& part = json.contains("code") ? context.emplace_back() : json;
    part["code"] = code;
    part["arguments"] = arguments;
  }
  json["context"] = std::move(context);
}

absl::Status CheckJson(const std::string& text, int max_levels) {
  using Event = JsonInput::parse_event_t;
  absl::Status fault;
  std::map<int, std::set<std::string>> keys;  // Of each open object, by depth.
  const auto check = [&](int depth, Event event, const JsonInput& parsed) {
    const bool opens = event == Event::object_start || event == Event::array_start;
    if (fault.ok() && opens && depth >= max_levels) fault = msg::json_too_deep(max_levels);
    if (fault.ok() && opens) keys[depth + 1].clear();
    if (fault.ok() && event == Event::key && !keys[depth].insert(parsed).second)
      fault = msg::duplicate_field(Printable(parsed.get<std::string>()));
    return false;  // Store nothing: with a callback, the library would take quadratic time.
  };
  std::ignore = JsonInput::parse(text, check, /*allow_exceptions=*/false);
  return fault;
}

absl::StatusOr<JsonInput> ParseJsonObject(const std::string& text, int max_levels) {
  JsonInput json = JsonInput::parse(text, nullptr, /*allow_exceptions=*/false);
  if (!json.is_object()) return msg::not_a_json_object();
  if (absl::Status fault = CheckJson(text, max_levels); !fault.ok()) return fault;
  return {std::move(json)};
}

}  // namespace baghchal
