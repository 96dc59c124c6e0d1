// Man pages and shell completion, both made from a description of the command line.
#pragma once

#include <string>
#include <vector>

#include "protocol/formats/text/words.h"

namespace baghchal {

struct FlagHelp {
  std::string name;   // With its dashes, unless it is an operand.
  std::string value;  // Such as "N" or "draw|loss"; empty for a switch.
  std::string help;
  bool is_required = false;

  bool IsOperand() const { return !name.starts_with('-'); }
};

struct CommandHelp {
  std::string name;
  std::string summary;
  std::string notes;  // Its indented lines are examples.
  std::vector<std::string> aliases;
  bool needs_command = false;
  bool takes_outer_flags = false;
  std::vector<FlagHelp> flags;
  std::vector<CommandHelp> commands;
};

// The completions of the last of `words`, which follow the program's name. The scripts in
// share/completions call this, and offer file names if it returns none.
std::vector<std::string> Completions(const CommandHelp& program, Words words);

// What --help says for a program and all of its commands, in roff, with no last line end.
std::string ManPage(const CommandHelp& program, const std::string& version);

}  // namespace baghchal
