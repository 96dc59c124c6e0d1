// Where each system's users keep their files, and how their shells read a command.
#pragma once

#include <string>

#include "absl/strings/str_replace.h"

namespace baghchal {

struct Conventions {
  const char* home_variable;  // The environment variable that names the user's own folder.
  const char* data_variable;  // The variable that names the folder for programs' data.
  const char* data_in_home;   // That folder, when its variable is not set.
  bool has_posix_shell;       // If not, a backslash separates folders and escapes nothing.
  bool paths_are_text;        // If not, a path may hold any bytes.
};

#if defined(_WIN32)
inline constexpr Conventions kConventions = {"USERPROFILE", "LOCALAPPDATA", "AppData/Local", false,
                                             true};
#elif defined(__APPLE__)
inline constexpr Conventions kConventions = {"HOME", "XDG_DATA_HOME", "Library/Application Support",
                                             true, true};
#else
inline constexpr Conventions kConventions = {"HOME", "XDG_DATA_HOME", ".local/share", true, false};
#endif

// The path as one word of a command that the user can paste.
inline std::string QuoteForShell(const std::string& path) {
#ifdef _WIN32
  return '"' + path + '"';  // A Windows path cannot contain a double quote.
#else
  return "'" + absl::StrReplaceAll(path, {{"'", R"('\'')"}}) + "'";
#endif
}

}  // namespace baghchal
