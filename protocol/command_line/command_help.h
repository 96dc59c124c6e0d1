// A program's command line, as its man page and its completion need it.
#pragma once

#include <string>
#include <vector>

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

}  // namespace baghchal
