// Every engine option, declared once. Protocols and command-line flags are derived from this table.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "engine/engine.h"

namespace baghchal {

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
  std::function<std::string(const EngineOptions&)> get;
  std::function<absl::Status(EngineOptions&, const std::string&)> set;
};

// The one option that is an action and has no value.
inline constexpr const char* kClearHashButton = "Clear Hash";

inline constexpr std::array kRuleOptions = {"BlockedGoats", "Repetition", "MoveLimit"};

std::span<const Option> AllOptions();

// Names match whatever their case and spaces, so "Move Overhead" is MoveOverhead.
bool IsSameOptionName(const std::string& a, const std::string& b);
absl::StatusOr<const Option*> FindOption(const std::string& name);

// Sets the option or presses the button. On failure nothing changes.
absl::Status SetEngineOption(Engine& engine, const std::string& name, const std::string& value);

}  // namespace baghchal
