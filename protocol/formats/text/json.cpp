#include "protocol/formats/text/json.h"

#include <algorithm>

#include "messages/input.h"
#include "protocol/formats/text/words.h"

namespace baghchal {
namespace {

bool IsDeeperThan(const JsonInput& json, int levels) {
  return json.is_structured() &&
         (levels == 0 || std::any_of(json.begin(), json.end(), [&](const JsonInput& part) {
            return IsDeeperThan(part, levels - 1);
          }));
}

}  // namespace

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

absl::StatusOr<JsonInput> ParseJsonObject(const std::string& text, int max_levels) {
  JsonInput json = JsonInput::parse(text, nullptr, false);
  if (!json.is_object()) return msg::not_a_json_object();
  if (IsDeeperThan(json, max_levels)) return msg::json_too_deep(max_levels);
  return {std::move(json)};
}

}  // namespace baghchal
