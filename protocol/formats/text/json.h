// JSON, as every program here reads and writes it.
#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "absl/status/statusor.h"

namespace baghchal {

// Output keeps its fields in order. That makes each look-up linear, so input uses a map.
using Json = nlohmann::ordered_json;
using JsonInput = nlohmann::json;

// On one line, unless there is an `indent`. Bytes that are not UTF-8 become U+FFFD.
std::string Dump(const Json& json, int indent = -1);

// Adds an error or a warning: its English text under `english_field`, and the `code` and
// `arguments` of its cause. The messages that wrap the cause are in `context`, innermost first.
void AddMessageFields(const absl::Status& message, const char* english_field, Json& json);

// Refuses deep nesting, which could overflow the stack: the library copies and prints by recursion.
// Refuses a repeated field too, of which the library would keep only the last value.
absl::Status CheckJson(const std::string& text, int max_levels);
absl::StatusOr<JsonInput> ParseJsonObject(const std::string& text, int max_levels = 16);

}  // namespace baghchal
