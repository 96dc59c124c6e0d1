// Command-line helpers for all the programs. CLI11 compiles slowly, so include this only in mains.
#pragma once

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdint>
#include <functional>
#include <sstream>
#include <string>
#include <vector>

#include "absl/strings/ascii.h"
#include "absl/strings/str_join.h"
#include "engine/system/environment.h"
#include "engine/system/exceptions.h"
#include "messages/shell.h"
#include "protocol/bci/options/identity.h"
#include "protocol/bci/options/option_table.h"
#include "protocol/cli/command_line/manual.h"
#include "protocol/formats/text/words.h"
#include "protocol/os/output.h"
#include "protocol/os/signals.h"
#include "protocol/os/stream.h"

namespace baghchal {

// Adds a flag whose value `take` parses and stores. An error from `take` becomes a usage error.
inline CLI::Option* AddFlag(CLI::App& app, const std::string& name, const std::string& help,
                            const std::function<absl::Status(const std::string&)>& take) {
  const auto take_or_throw = [take](const std::string& text) {
    if (const absl::Status status = take(text); !status.ok()) {
      throw CLI::ValidationError(MessageOf(status));
    }
  };
  return app.add_option_function<std::string>(name, take_or_throw, help);
}

// `Unit` converts the number for `target`, such as to Milliseconds.
template <typename Unit = std::int64_t, typename Target>
CLI::Option* AddNumberFlag(CLI::App& app, const std::string& name, const std::string& help,
                           Target& target, std::int64_t min, std::int64_t max) {
  const auto take = [&target, name, min, max](const std::string& text) {
    const absl::StatusOr<std::int64_t> number = ParseNumber(name, text, min, max);
    if (number.ok()) target = Unit(*number);
    return number.status();
  };
  return AddFlag(app, name, help, take)->type_name("N");
}

// Lets the flag take only one of `choices`, in any letter case.
inline CLI::Option* OneOf(const std::vector<std::string>& choices, CLI::Option* flag) {
  return flag->transform(CLI::IsMember(choices, CLI::ignore_case).description(""))
      ->type_name(absl::StrJoin(choices, "|"));
}

inline void AddOptionFlags(CLI::App& app, const Options& options) {
  for (const Option& option : options) {
    AddFlag(app, option.flag, option.help + " (default: " + option.get() + ")", option.set)
        ->type_name(option.placeholder);
  }
}

inline void AddOptionFlags(CLI::App& app, Settings& settings,
                           std::initializer_list<const char*> names) {
  for (const char* name : names) AddOptionFlags(app, {*FindOption(OptionsOf(settings), name)});
}

inline void AddLimitFlags(CLI::App& app, Limits& limits) {
  AddNumberFlag<Milliseconds>(app, "--movetime", "Milliseconds to think", limits.move_time, 0,
                              1'000'000'000'000)
      ->type_name("MS");
  AddNumberFlag(app, "--depth", "Plies to search", limits.depth, 1, kMaxDepth);
  AddNumberFlag(app, "--nodes", "Positions to search", limits.nodes, 1, INT64_MAX);
}

inline CommandHelp HelpFor(const CLI::App& app) {
  CommandHelp help = {app.get_name(),
                      app.get_description(),
                      app.get_footer(),
                      app.get_aliases(),
                      app.get_require_subcommand_min() > 0,
                      app.get_fallthrough()};
  const CLI::App* outer = app.get_parent();
  for (const CLI::Option* flag : app.get_options()) {
    // Newer versions of CLI11 also list the flags that a subcommand inherits from its parent.
    if (outer != nullptr && std::ranges::count(outer->get_options(), flag) > 0) continue;
    const bool is_switch = flag->get_expected_max() == 0;
    help.flags.push_back({flag->get_name(), is_switch ? "" : flag->get_type_name(),
                          flag->get_description(), flag->get_required()});
  }
  for (const CLI::App* command : app.get_subcommands({}))
    help.commands.push_back(HelpFor(*command));
  return help;
}

// CLI11 lists unexpected words in reverse order, and does not say which commands there are.
inline std::string ExplainUsageError(const CLI::App* app, const CLI::Error& error) {
  const bool has_strays = dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr;
  std::string text = error.what();
  if (has_strays)
    text = MessageOf(msg::unexpected_arguments(Printable(JoinWords(app->remaining(true)))));
  while (!app->get_subcommands().empty()) app = app->get_subcommands().front();
  std::vector<std::string> commands;
  for (const CLI::App* command : app->get_subcommands({})) commands.push_back(command->get_name());
  if (!commands.empty() && (has_strays || app->get_require_subcommand_min() > 0))
    text += "\nThe commands are: " + absl::StrJoin(commands, ", ");
  return text + "\nRun with --help for more information.\n";
}

// On Windows, CLI11 would take a path that starts with a slash for a flag.
inline void TakeFlagsOnlyWithDashes(CLI::App& app) {
  app.allow_windows_style_options(false);
  for (CLI::App* command : app.get_subcommands({})) TakeFlagsOnlyWithDashes(*command);
}

// Returns an exit status if there is nothing more to do: after help, the version or a usage error.
// `--man` is for the build and `--complete WORD...` for shells, so the help lists neither.
inline std::optional<ExitStatus> ParseCommandLine(CLI::App& app, int argc, char** argv) {
  app.set_version_flag("--version", app.get_name() + " " + kVersion);
  app.failure_message(ExplainUsageError);
  TakeFlagsOnlyWithDashes(app);
  app.get_formatter()->column_width(34);
  const std::vector<std::string> words(argv, argv + argc);
  if (argc > 1 && words[1] == "--complete") {
    for (const std::string& word : Completions(HelpFor(app), Words(words).subspan(2)))
      PrintLine(word);
    return kExitDone;
  }
  if (argc == 2 && words[1] == "--man") {
    PrintLine(ManPage(HelpFor(app), kVersion));
    return kExitDone;
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    std::ostringstream help;
    std::ostringstream complaint;
    const bool is_wrong = app.exit(error, help, complaint) != 0;
    Print(help.str());
    if (is_wrong) PrintToStderr(std::string(absl::StripTrailingAsciiWhitespace(complaint.str())));
    return is_wrong ? kExitWrongUsage : kExitDone;
  }
  return std::nullopt;
}

// The body of every main: parses the command line, runs `action`, and reports how it ended.
inline ExitStatus RunCommandLine(CLI::App& app, int argc, char** argv,
                                 const std::function<absl::StatusOr<ExitStatus>()>& action) {
  ReserveStandardStreams();
  IgnoreBrokenPipes();
  UseInstructionSet(Environment("BAGHCHAL_CPU"));
  const std::optional<ExitStatus> early = ParseCommandLine(app, argc, argv);
  const absl::StatusOr<ExitStatus> result = early ? *early : CatchExceptions(action);
  // A closed pipe is no error: its reader, such as head, has all that it wants.
  if (OutputError() == std::errc::broken_pipe) return kExitDone;
  if (OutputError()) return PrintError(msg::cannot_write_output(OutputError().message()));
  return result.ok() ? *result : PrintError(result.status());
}

}  // namespace baghchal
