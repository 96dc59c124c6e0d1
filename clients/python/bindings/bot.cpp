// The parts of BCI that serve() takes from the engine.
#include "clients/python/bindings/binding.h"
#include "clients/python/bindings/task.h"
#include "engine/rules/perft.h"
#include "engine/search/time_budget.h"
#include "protocol/bci/go_command.h"
#include "protocol/bci/replies.h"

namespace baghchal::python {
namespace {

std::vector<std::string> RuleOptionLines(Rules rules) {
  std::vector<std::string> lines;
  for (const Option& option : OptionsOf(rules)) lines.push_back(FormatOption(option));
  return lines;
}

// Ignores an option that is not a rule.
Rules WithOption(Rules rules, const std::string& name, const std::string& value) {
  const absl::StatusOr<Option> option = FindOption(OptionsOf(rules), name);
  if (option.ok()) ThrowIfError(option->set(value));
  return rules;
}

double SecondsForMove(const GoCommand& go, const Game& game) {
  const std::optional<TimeBudget> budget =
      PlanTime(go.limits, game.position(), Milliseconds(SearchRequest().move_overhead_ms));
  // A bot cannot be stopped while it thinks, so it gets one second if "go" sets no time.
  return budget ? std::chrono::duration<double>(budget->soft).count() : 1;
}

}  // namespace

void BindBot(nb::module_& module) {
  module.def("rule_option_lines", RuleOptionLines);
  module.def("with_option", WithOption);
  module.def(
      "perft",
      [](const Game& game, int depth, const Task& task) {
        return Perft(game.position(), depth, task.ShouldStop()).value_or(0);
      },
      WithoutGil());

  nb::class_<GoCommand>(module, "Go")
      .def("__init__",
           [](GoCommand* self, const std::vector<std::string>& words) {
             new (self) GoCommand(ValueOrThrow(ParseGo(words, kDialects.front())));
           })
      .def_ro("perft_depth", &GoCommand::perft_depth)
      .def("holds_answer", [](const GoCommand& go) { return go.infinite || go.ponder; })
      .def("seconds", SecondsForMove);
}

}  // namespace baghchal::python
