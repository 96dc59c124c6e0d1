// The user's settings, and the loading of the tables and the weights that they name.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "engine/engine.h"

namespace baghchal {

inline constexpr const char* kAutoTables = "auto";
inline constexpr const char* kNoTables = "none";
inline constexpr const char* kBuiltInWeights = "builtin";

struct Settings {
  EngineOptions engine;  // Its tablebase and network are null until Load.
  SearchRequest search;
  Rules rules;                              // For games that do not state their own.
  std::string tables = kAutoTables;         // Or kNoTables, or a folder.
  std::string eval_file = kBuiltInWeights;  // Or a path.

  // Gets one line for the user, which starts with "warning:" or "note:". Any thread may call it.
  using OnNote = std::function<void(const std::string&)>;

  absl::Status LoadWeights();
  void OpenTables(const OnNote& on_note);
  absl::Status Load(const OnNote& on_note) {
    OpenTables(on_note);
    return LoadWeights();
  }
};

// Interprets a typed path as a shell would: strips its quotes and expands "~".
std::string PathAsTyped(std::string text);

// The folder that a value of the Tables option stands for. Fails if the option, or for "auto"
// $BAGHCHAL_TABLES, is kNoTables.
absl::StatusOr<std::filesystem::path> TableFolder(const std::string& option);

// "there are no tables in FOLDER; to make them, run: baghchal solve ..."
absl::Status NoTablesError(const std::filesystem::path& folder, BlockedGoats rule);

}  // namespace baghchal
