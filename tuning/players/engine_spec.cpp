#include "tuning/players/engine_spec.h"

#include <algorithm>
#include <cmath>

#include "absl/strings/str_format.h"
#include "engine/system/status_macros.h"
#include "messages/players.h"
#include "protocol/bci/options/option_table.h"

namespace baghchal {
namespace {

absl::StatusOr<TimeControl> ParseTimeControl(const std::string& text) {
  TimeControl control;
  std::string times = text;
  if (const auto [moves, rest] = SplitOnce(text, '/'); !rest.empty()) {
    ASSIGN_OR_RETURN(control.moves, ParseNumber(msg::bad_time_control_moves, moves, 1, 10'000));
    times = rest;
  }
  const auto [base_text, increment_text] = SplitOnce(times, '+');
  const std::optional<double> base = ParseSeconds(base_text);
  const auto increment = ParseSeconds(times == base_text ? "0" : increment_text);
  if (!base || !increment) return msg::bad_time_control(Printable(text));
  control.base = Milliseconds(std::llround(*base * 1000));
  control.increment = Milliseconds(std::llround(*increment * 1000));
  if (control.AtStart() == Milliseconds::zero()) return msg::empty_time_control(Printable(text));
  return control;
}

}  // namespace

absl::Status SearchLimits::Set(const std::string& key, const std::string& value) {
  if (key == "tc") {
    ASSIGN_OR_RETURN(clock, ParseTimeControl(value));
  } else if (key == "movetime") {
    ASSIGN_OR_RETURN(const std::int64_t ms, ParseNumber(key, value, 0, INT32_MAX));
    move_time = Milliseconds(ms);
  } else if (key == "depth") {
    ASSIGN_OR_RETURN(depth, ParseNumber(key, value, 1, 1000));
  } else if (key == "nodes") {
    ASSIGN_OR_RETURN(nodes, ParseNumber(key, value, 1, INT64_MAX));
  } else {
    return msg::unknown_engine_setting(Printable(key));
  }
  return absl::OkStatus();
}

std::string TimeControl::Describe() const {
  return absl::StrFormat("%s%.10g+%.10g", moves > 0 ? absl::StrCat(moves, "/") : "",
                         base.count() / 1000.0, increment.count() / 1000.0);
}

std::string SearchLimits::Describe() const {
  std::vector<std::string> parts;
  if (clock) parts.push_back("tc=" + clock->Describe());
  if (move_time) parts.push_back(absl::StrCat("movetime=", move_time->count()));
  if (depth) parts.push_back(absl::StrCat("depth=", *depth));
  if (nodes) parts.push_back(absl::StrCat("nodes=", *nodes));
  return JoinWords(parts);
}

bool EngineInfo::Offers(const std::string& option) const {
  return std::ranges::any_of(
      options, [&](const auto& offered) { return IsSameOptionName(offered.first, option); });
}

absl::Status AddOption(OptionValues& options, const std::string& assignment) {
  const auto [name, value] = SplitOnce(assignment, '=');
  if (name.empty() || value.empty() || assignment.find_first_of("\r\n") != std::string::npos)
    return msg::bad_engine_option(Printable(assignment));
  Rules rules;
  if (const absl::StatusOr<Option> rule = FindOption(OptionsOf(rules), name); rule.ok())
    return msg::rule_as_engine_option(rule->name, rule->flag);
  options.emplace_back(name, value);
  return absl::OkStatus();
}

OptionValues OptionsFor(Rules rules) {
  OptionValues values;
  for (const Option& option : OptionsOf(rules)) values.emplace_back(option.name, option.get());
  return values;
}

absl::StatusOr<EngineSpec> ParseEngineSpec(Words words) {
  if (words.empty()) return msg::empty_command();
  EngineSpec spec = {.command = words.front()};
  for (const std::string& word : words.subspan(1)) {
    const auto [key, value] = SplitOnce(word, '=');
    if (value.empty()) return msg::bad_engine_setting(Printable(word));
    if (key == "name") {
      spec.name = value;
    } else if (key == "dir") {
      spec.folder = value;
    } else if (key == "startup" || key == "shutdown") {
      ASSIGN_OR_RETURN(const std::int64_t ms, ParseNumber(key, value, 1, INT32_MAX));
      (key == "startup" ? spec.startup : spec.shutdown) = Milliseconds(ms);
    } else if (key == "proto") {
      if (value != "bci" && value != "ugi") return msg::bad_protocol(Printable(value));
      spec.protocol = value;
    } else if (key.starts_with("option.")) {
      RETURN_IF_ERROR(AddOption(spec.options, SplitOnce(word, '.').second));
    } else {
      RETURN_IF_ERROR(spec.limits.Set(key, value));
    }
  }
  return spec;
}

std::vector<std::string> WordsOf(const EngineSpec& spec) {
  std::vector<std::string> words = {spec.command};
  if (!spec.name.empty()) words.push_back("name=" + spec.name);
  if (!spec.folder.empty()) words.push_back("dir=" + spec.folder);
  if (!spec.protocol.empty()) words.push_back("proto=" + spec.protocol);
  for (const auto& [name, value] : spec.options)
    words.push_back(absl::StrCat("option.", name, "=", value));
  for (const std::string& limit : SplitWords(spec.limits.Describe())) words.push_back(limit);
  return words;
}

std::vector<std::string> NamesOf(const std::vector<EngineSpec>& specs) {
  std::vector<std::string> names(specs.size());
  std::ranges::transform(specs, names.begin(), &EngineSpec::name);
  return names;
}

}  // namespace baghchal
