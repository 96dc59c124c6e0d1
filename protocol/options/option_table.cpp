#include "protocol/options/option_table.h"

#include <limits>
#include <type_traits>
#include <utility>

#include "absl/strings/match.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_replace.h"
#include "engine/system/status_macros.h"
#include "protocol/text/words.h"

namespace baghchal {
namespace {

// Names a field of EngineOptions, for reading and for writing.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define FIELD(path) \
  [](auto& options) -> auto& { return options.path; }
// NOLINTEND(bugprone-macro-parentheses)

struct Label {
  const char* name;
  const char* flag;
  const char* help;
};

Option Labelled(const Label& label, Option::Type type, const std::string& placeholder) {
  return {label.name, label.flag, label.help, type, placeholder};
}

template <typename Field>
Option Spin(const Label& label, Field field, int min, int max) {
  Option option = Labelled(label, Option::Type::kSpin, "N");
  option.min = min;
  option.max = max;
  option.get = [=](const EngineOptions& options) { return std::to_string(field(options)); };
  option.set = [=](EngineOptions& options, const std::string& text) -> absl::Status {
    ASSIGN_OR_RETURN(field(options), ParseNumber(label.name, text, min, max));
    return absl::OkStatus();
  };
  return option;
}

// `choices` are in the order of the field's values.
template <typename Field>
Option Combo(const Label& label, Field field, const std::vector<std::string>& choices) {
  Option option = Labelled(label, Option::Type::kCombo, absl::StrJoin(choices, "|"));
  option.choices = choices;
  option.get = [=](const EngineOptions& options) {
    return choices[static_cast<int>(field(options))];
  };
  option.set = [=](EngineOptions& options, const std::string& text) {
    for (std::size_t i = 0; i < choices.size(); ++i) {
      if (!absl::EqualsIgnoreCase(text, choices[i])) continue;
      field(options) = static_cast<std::remove_reference_t<decltype(field(options))>>(i);
      return absl::OkStatus();
    }
    return Refuse(label.name, " must be ", absl::StrJoin(choices, " or "), ", not ", Quoted(text));
  };
  return option;
}

template <typename Field>
Option Check(const Label& label, Field field) {
  Option option = Combo(label, field, {"false", "true"});
  option.type = Option::Type::kCheck;
  return option;
}

template <typename Field>
Option Text(const Label& label, Field field, const char* placeholder) {
  Option option = Labelled(label, Option::Type::kString, placeholder);
  option.get = field;
  option.set = [=](EngineOptions& options, const std::string& text) {
    if (text.empty()) return Refuse(label.name, " needs a value");
    field(options) = text;
    return absl::OkStatus();
  };
  return option;
}

// Lets the word "all" stand for a spin's maximum.
Option OrAll(Option spin) {
  spin.set = [set = spin.set, max = spin.max](EngineOptions& options, const std::string& text) {
    return set(options, absl::EqualsIgnoreCase(text, "all") ? std::to_string(max) : text);
  };
  return spin;
}

std::vector<Option> MakeOptions() {
  return {
      Spin({"Hash", "--hash", "Memory for the transposition table, in MiB"}, FIELD(hash_mebibytes),
           1, 1 << 25),
      Spin({"Threads", "--threads", "Threads to use"}, FIELD(threads), 1, 256),
      OrAll(Spin({"MultiPV", "--multipv", "How many of the best moves to show, or all"},
                 FIELD(multi_pv), 1, 500)),
      Check({"Ponder", "--ponder", "Whether the engine may think on the opponent's time"},
            FIELD(ponder)),
      Spin({"MoveOverhead", "--move-overhead", "Milliseconds that a move takes to reach the clock"},
           FIELD(move_overhead_ms), 0, 60'000),
      Combo({"Level", "--level", "Playing strength"}, FIELD(level),
            {"max", "hard", "medium", "easy"}),
      Spin({"Seed", "--seed", "Makes varied play repeatable; 0 is no seed"}, FIELD(seed), 0,
           std::numeric_limits<int>::max()),
      Combo({"BlockedGoats", "--blocked-goats", "The result when the goats cannot move"},
            FIELD(rules.blocked_goats), {"draw", "loss"}),
      Combo({"Repetition", "--repetition", "A third occurrence draws, or a second is illegal"},
            FIELD(rules.repetition), {"draw", "forbidden"}),
      Spin({"MoveLimit", "--move-limit", "Plies with no placement or capture that draw; 0 is off"},
           FIELD(rules.move_limit), 0, kMaxMoveLimit),
      Text({"Tables", "--tables", "The folder of the solved game, auto or none"}, FIELD(tables),
           "DIR"),
      Check({"Traps", "--traps", "With tables, whether to play for a win in drawn positions"},
            FIELD(traps)),
      Text({"EvalFile", "--eval-file", "A file of weights from baghchal-train, or builtin"},
           FIELD(eval_file), "FILE"),
      Check({"ShowWDL", "--show-wdl", "Whether info lines give the chances of each result"},
            FIELD(show_wdl)),
  };
}

}  // namespace

std::span<const Option> AllOptions() {
  static const std::vector<Option> kOptions = MakeOptions();
  return kOptions;
}

bool IsSameOptionName(const std::string& a, const std::string& b) {
  return absl::EqualsIgnoreCase(absl::StrReplaceAll(a, {{" ", ""}}),
                                absl::StrReplaceAll(b, {{" ", ""}}));
}

absl::StatusOr<const Option*> FindOption(const std::string& name) {
  for (const Option& option : AllOptions()) {
    if (IsSameOptionName(option.name, name)) return &option;
  }
  return Refuse("there is no option named ", Quoted(name));
}

absl::Status SetEngineOption(Engine& engine, const std::string& name, const std::string& value) {
  if (IsSameOptionName(name, kClearHashButton)) {
    engine.ClearHash();
    return absl::OkStatus();
  }
  ASSIGN_OR_RETURN(const Option* option, FindOption(name));
  if (value.empty()) return Refuse("the option ", option->name, " needs a value");
  EngineOptions options = engine.options();
  RETURN_IF_ERROR(option->set(options, value));
  const absl::Status status = engine.Configure(options);
  return status.ok() ? status
                     : Refuse(option->name, " ", Printable(value), ": ", MessageOf(status));
}

}  // namespace baghchal
