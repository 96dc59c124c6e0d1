// Everything that a user can set. protocol/options gives each field its name and range.
#pragma once

#include <string>

#include "engine/rules/rules.h"
#include "engine/search/level.h"

namespace baghchal {

inline constexpr const char* kAutoTables = "auto";
inline constexpr const char* kNoTables = "none";
inline constexpr const char* kBuiltInWeights = "builtin";

struct EngineOptions {
  int hash_mebibytes = 16;
  int threads = 1;
  int multi_pv = 1;
  bool ponder = false;  // Whether the front end may think on the opponent's time.
  int move_overhead_ms = 10;
  Level level = Level::kMax;
  int seed = 0;  // With 0, Level::kMax uses no chance and the others draw a fresh seed.
  Rules rules;
  std::string tables = kAutoTables;  // Or kNoTables, or a folder.
  bool traps = true;
  std::string eval_file = kBuiltInWeights;  // Or a path.
  bool show_wdl = false;

  bool operator==(const EngineOptions&) const = default;
};

}  // namespace baghchal
