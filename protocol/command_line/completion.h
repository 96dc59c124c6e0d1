// What a shell should offer when Tab is pressed. The scripts in share/completions ask for it.
#pragma once

#include <string>
#include <vector>

#include "protocol/command_line/command_help.h"
#include "protocol/text/words.h"

namespace baghchal {

// The ways to finish the last of `words`, which follow the program's name. With none, the shell
// offers files.
std::vector<std::string> Completions(const CommandHelp& program, Words words);

}  // namespace baghchal
