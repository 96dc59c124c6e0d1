// Every engine option, declared once. The protocols and the command-line flags derive from these.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "protocol/bci/options/settings.h"

namespace baghchal {

// An option refers to the variable that it reads and sets, and must not outlive it.
struct Option {
  enum class Type : std::uint8_t { kSpin, kCheck, kCombo, kString };

  std::string name;
  std::string flag;
  std::string help;
  Type type = Type::kString;
  std::string placeholder;           // Stands for the value in a flag's help.
  int min = 0;                       // Of a spin.
  int max = 0;                       // Of a spin.
  std::vector<std::string> choices;  // Of a combo.
  std::string if_cleared;            // Of a string: the value to use if a GUI sends an empty one.
  std::function<std::string()> get;
  std::function<absl::Status(const std::string&)> set;
};

using Options = std::vector<Option>;

// The one option that is an action and has no value.
inline constexpr const char* kClearHashButton = "Clear Hash";

Options OptionsOf(Settings& settings);
Options OptionsOf(Rules& rules);
Options OptionsOf(SearchParameters& parameters);
Option LevelOption(Level& level);
// Makes a check option for `value`. `option` supplies its name, flag and help.
Option CheckOption(const Option& option, bool& value);

// Names match whatever their case and spaces, so "Move Overhead" is MoveOverhead.
bool IsSameOptionName(const std::string& a, const std::string& b);
absl::StatusOr<Option> FindOption(const Options& options, const std::string& name);

}  // namespace baghchal
