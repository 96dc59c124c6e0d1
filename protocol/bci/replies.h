// Formats the engine's output lines.
#pragma once

#include <string>

#include "engine/search/report.h"
#include "protocol/bci/dialect.h"
#include "protocol/bci/options/option_table.h"

namespace baghchal {

// The optional parts of an info line.
struct InfoFields {
  bool wdl = false;
  bool pressure = false;
};

// The option's current value is given as its default.
std::string FormatOption(const Option& option);
// The id and option lines.
std::string FormatIdAndOptions(const Options& options);
// One info line for each line of the report.
std::string FormatInfo(const Report& report, const Dialect& dialect, const InfoFields& shown);
std::string FormatBestMove(const Report& report, const Dialect& dialect);
// The answer to a go that was refused.
std::string FormatNoMove(const Dialect& dialect);
std::string FormatUgiResult(GameStatus status);
std::string HelpText();

}  // namespace baghchal
