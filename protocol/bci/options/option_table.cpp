#include "protocol/bci/options/option_table.h"

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "engine/system/status_macros.h"
#include "messages/input.h"
#include "messages/options.h"
#include "protocol/formats/text/words.h"

namespace baghchal {
namespace {

Option Spin(Option option, int& value, int min, int max) {
  option.type = Option::Type::kSpin;
  option.placeholder = "N";
  option.min = min;
  option.max = max;
  option.get = [&value] { return std::to_string(value); };
  option.set = [&value, name = option.name, min, max](const std::string& text) -> absl::Status {
    ASSIGN_OR_RETURN(value, ParseNumber(name, text, min, max));
    return absl::OkStatus();
  };
  return option;
}

// `choices` are in the order of the enum's values. With more than two, the caller replaces the
// error, which names only the first two.
template <typename Enum>
Option Combo(Option option, Enum& value, const std::vector<std::string>& choices) {
  option.type = std::is_same_v<Enum, bool> ? Option::Type::kCheck : Option::Type::kCombo;
  option.placeholder = absl::StrJoin(choices, "|");
  option.choices = choices;
  option.get = [&value, choices] { return choices[static_cast<int>(value)]; };
  option.set = [&value, name = option.name, choices](const std::string& text) {
    const auto choice = std::ranges::find(choices, absl::AsciiStrToLower(text));
    if (choice == choices.end())
      return msg::neither_choice(name, choices[0], choices[1], Printable(text));
    value = static_cast<Enum>(choice - choices.begin());
    return absl::OkStatus();
  };
  return option;
}

Option Text(Option option, std::string& value, const char* placeholder, const char* if_cleared) {
  option.if_cleared = if_cleared;
  option.placeholder = placeholder;
  option.get = [&value] { return value; };
  option.set = [&value, name = option.name](const std::string& text) {
    if (text.empty()) return msg::missing_option_value(name);
    value = text;
    return absl::OkStatus();
  };
  return option;
}

// Lets the word "all" stand for a spin's maximum.
Option OrAll(Option spin) {
  spin.set = [set = spin.set, max = spin.max](const std::string& text) {
    return set(absl::EqualsIgnoreCase(text, "all") ? std::to_string(max) : text);
  };
  return spin;
}

}  // namespace

Options OptionsOf(Settings& settings) {
  Options options = {
      Spin({"Hash", "--hash", "Memory for the transposition table, in MiB"},
           settings.engine.hash_mebibytes, 1, 1 << 25),
      Spin({"Threads", "--threads", "Threads to use"}, settings.engine.threads, 1, kMaxThreads),
      OrAll(Spin({"MultiPV", "--multipv", "How many of the best moves to show, or all"},
                 settings.search.lines, 1, 500)),
      Spin({"MoveOverhead", "--move-overhead", "Milliseconds that a move takes to reach the clock"},
           settings.search.move_overhead_ms, 0, 60'000),
      LevelOption(settings.search.level),
      Spin({"Seed", "--seed", "Makes varied play repeatable; 0 is no seed"}, settings.engine.seed,
           0, INT32_MAX)};
  std::ranges::copy(OptionsOf(settings.rules), std::back_inserter(options));
  options.push_back(Text({"Tables", "--tables", "The folder of the solved game, auto or none"},
                         settings.tables, "DIR", kNoTables));
  options.push_back(CheckOption(
      {"Traps", "--traps", "Whether to play for a win in drawn positions"}, settings.search.traps));
  options.push_back(
      Text({"EvalFile", "--eval-file", "A file of weights from baghchal-train, or builtin"},
           settings.eval_file, "FILE", kBuiltInWeights));
  return options;
}

Options OptionsOf(Rules& rules) {
  return {
      Combo({"BlockedGoats", "--blocked-goats", "The result when the goats cannot move"},
            rules.blocked_goats, {"draw", "loss"}),
      Combo({"Repetition", "--repetition", "A third occurrence draws, or a second is illegal"},
            rules.repetition, {"draw", "forbidden"}),
      Spin({"MoveLimit", "--move-limit", "Plies with no placement or capture that draw; 0 is off"},
           rules.move_limit, 0, kMaxMoveLimit)};
}

Options OptionsOf(SearchParameters& parameters) {
  Options options;
  for (const Tunable& tunable : kTunables) {
    std::string flag = "-";  // AspirationMargin becomes --aspiration-margin.
    for (const char letter : std::string_view(tunable.name))
      flag += absl::ascii_isupper(letter) ? std::string{'-', absl::ascii_tolower(letter)}
                                          : std::string{letter};
    options.push_back(Spin({tunable.name, flag, tunable.help}, parameters.*tunable.field,
                           tunable.min, tunable.max));
  }
  return options;
}

Option LevelOption(Level& level) {
  std::vector<std::string> names = {"max", "hard", "medium", "easy"};
  for (int rung = 1; rung <= kRungCount; ++rung) names.push_back(std::to_string(rung));
  Option option =
      Combo({"Level", "--level", "Playing strength; 1 is for a first game"}, level, names);
  option.set = [set = option.set](const std::string& text) {
    if (set(text).ok()) return absl::OkStatus();
    return msg::bad_level(Printable(text));
  };
  return option;
}

Option CheckOption(const Option& option, bool& value) {
  return Combo(option, value, {"false", "true"});
}

bool IsSameOptionName(const std::string& a, const std::string& b) {
  return absl::EqualsIgnoreCase(absl::StrReplaceAll(a, {{" ", ""}}),
                                absl::StrReplaceAll(b, {{" ", ""}}));
}

absl::StatusOr<Option> FindOption(const Options& options, const std::string& name) {
  for (const Option& option : options) {
    if (IsSameOptionName(option.name, name)) return option;
  }
  return msg::unknown_option(Printable(name));
}

}  // namespace baghchal
