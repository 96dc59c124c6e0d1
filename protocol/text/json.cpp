#include "protocol/text/json.h"

#include <algorithm>

#include "protocol/text/words.h"

namespace baghchal {
namespace {

// The library copies and prints by recursion, so deeper input could overflow the stack.
constexpr int kMaxLevels = 200;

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

absl::StatusOr<JsonInput> ParseJsonObject(const std::string& text) {
  JsonInput json = JsonInput::parse(text, nullptr, false);
  if (!json.is_object()) return Refuse("it is not a JSON object");
  if (IsDeeperThan(json, kMaxLevels)) return Refuse("it is nested more than ", kMaxLevels, " deep");
  return {std::move(json)};
}

}  // namespace baghchal
