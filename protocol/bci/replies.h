// The text of what the engine says.
#pragma once

#include <string>

#include "engine/options.h"
#include "engine/search/report.h"
#include "protocol/bci/dialect.h"

namespace baghchal {

// The id and option lines, with `defaults` as the default values.
std::string FormatIntroduction(const EngineOptions& defaults);
// One info line for each line of the report.
std::string FormatInfo(const Report& report, const Dialect& dialect, bool show_wdl);
std::string FormatBestMove(const Report& report, const Dialect& dialect);
std::string FormatUgiResult(GameStatus status);
std::string HelpText();

}  // namespace baghchal
