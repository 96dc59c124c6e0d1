// A man page that says what --help says, for a program and all of its commands.
#pragma once

#include <string>

#include "protocol/command_line/command_help.h"

namespace baghchal {

// In roff, with no last line end.
std::string ManPage(const CommandHelp& program, const std::string& version);

}  // namespace baghchal
