// What all our tables for spreadsheets share.
#pragma once

#include <string>

#include "absl/status/status.h"
#include "protocol/formats/records/game_record.h"

namespace baghchal {

// Quotes the text if needed, and keeps a spreadsheet from running it as a formula.
std::string FormatCsvText(const std::string& text);

// A row with only the header's columns `file`, `line` and `error` filled in.
std::string RefusalAsCsv(const char* header, const Origin& origin, const absl::Status& cause);

}  // namespace baghchal
