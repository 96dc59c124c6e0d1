#include "protocol/cli/command_line/manual.h"

#include <algorithm>

#include "absl/strings/match.h"
#include "absl/strings/str_split.h"

namespace baghchal {
namespace {

const CommandHelp* FindCommand(const CommandHelp& outer, const std::string& word) {
  for (const CommandHelp& command : outer.commands) {
    if (command.name == word || std::ranges::count(command.aliases, word) > 0) return &command;
  }
  return nullptr;
}

std::vector<std::string> Candidates(const CommandHelp& program, Words before, bool wants_flag) {
  const CommandHelp* command = &program;
  std::vector<FlagHelp> flags = program.flags;
  for (auto word = before.begin(); word != before.end(); ++word) {
    const auto flag = std::ranges::find(flags, *word, &FlagHelp::name);
    if (const CommandHelp* inner = FindCommand(*command, *word)) {
      command = inner;
      if (!command->takes_outer_flags) flags.clear();
      flags.insert(flags.end(), command->flags.begin(), command->flags.end());
    } else if (flag != flags.end() && !flag->IsOperand() && !flag->value.empty() &&
               ++word == before.end()) {
      if (!absl::StrContains(flag->value, '|')) return {};
      return absl::StrSplit(flag->value, '|');
    }
  }
  std::vector<std::string> names;
  if (wants_flag) {
    for (const FlagHelp& flag : flags) names.push_back(flag.name);
  } else {
    for (const CommandHelp& inner : command->commands) names.push_back(inner.name);
  }
  return names;
}

}  // namespace

std::vector<std::string> Completions(const CommandHelp& program, Words words) {
  if (words.empty()) return Candidates(program, words, false);
  const std::string& start = words.back();
  std::vector<std::string> names =
      Candidates(program, words.first(words.size() - 1), start.starts_with('-'));
  std::erase_if(names, [&](const std::string& name) { return !name.starts_with(start); });
  return names;
}

}  // namespace baghchal
