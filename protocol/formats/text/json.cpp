#include "protocol/formats/text/json.h"

#include <algorithm>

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

absl::StatusOr<JsonInput> ParseJsonObject(const std::string& text, int max_levels) {
  JsonInput json = JsonInput::parse(text, nullptr, false);
  if (!json.is_object()) return Refuse("it is not a JSON object");
  if (IsDeeperThan(json, max_levels)) return Refuse("it is nested more than ", max_levels, " deep");
  return {std::move(json)};
}

}  // namespace baghchal
