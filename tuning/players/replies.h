// Parses an engine's output. Each function ignores lines of other kinds.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/eval/score.h"
#include "engine/search/limits.h"
#include "protocol/formats/text/json.h"
#include "protocol/formats/text/words.h"

namespace baghchal {

// How much of the game an engine looks up instead of searching.
enum class TableUse : std::uint8_t { kUnknown, kNone, kPart, kWhole };
NLOHMANN_JSON_SERIALIZE_ENUM(TableUse, {{TableUse::kUnknown, nullptr},
                                        {TableUse::kNone, "none"},
                                        {TableUse::kPart, "part"},
                                        {TableUse::kWhole, "whole"}})

// What an engine said of itself.
struct EngineInfo {
  std::string name;
  std::string protocol;
  std::map<std::string, std::string> options;  // All that it offers, with the values in force.
  std::vector<std::string> not_offered;        // The rules and options asked for that it lacks.
  TableUse tables = TableUse::kUnknown;

  bool Offers(const std::string& option) const;
};

struct Answer {
  std::string move;  // As the engine wrote it.
  std::optional<Score> score;
  int depth = 0;
  bool used_tables = false;
  Duration elapsed{};
};

// An "id name" or an "option" line.
void ReadIntroduction(Words words, EngineInfo& introduction);
// The depth, the score and the table hits of an "info" line.
void ReadInfo(Words words, bool is_ugi, Answer& answer);
// What follows "error:", or "".
std::string ComplaintIn(Words words);

}  // namespace baghchal
